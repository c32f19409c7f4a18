# Made-up visits to a made-up reporting product. The cases are model-labelled.
id: leaving_reason
kind: choice
text: This user is about to leave the site. What is the main reason?
options:
  price: It costs more than they want to pay.
  broken: Something on the site did not work.
  lost: They could not find what they came for.
  unsupported: They learned that the product cannot do what they need.
  finished: They got what they came for.

rule:
  - {any: [repeated_errors, rage_clicks, dead_clicks], answer: broken}
  - {any: [abandoned_form], answer: price}
  - {any: [back_and_forth], answer: lost}
  - {answer: finished}

cases:
  - id: checkout-total
    pair: checkout
    label: price
    why: They stop filling in the form once tax and the seat minimum multiply the total.
    timeline:
      - {at: 0, view: "/checkout?plan=pro&ref=mail", title: "Checkout: Pro, $12 a month"}
      - {at: 8, type: Work e-mail, value: buyer@example.com, form: Checkout}
      - {at: 19, type: Postcode, value: EC1A 1BB, form: Checkout}
      - {at: 20, show: "Pro has a minimum of 5 seats. Total today, billed yearly with tax: $864"}
      - {at: 31, click: Have a discount code?}
      - {at: 31.3, show: No offers are available for this plan}
      - {at: 38, pointer_out: top}
      - {at: 39, close: tab}
  - id: checkout-card-field
    pair: checkout
    label: broken
    why: They accepted the total, and the card field never loaded.
    timeline:
      - {at: 0, view: "/checkout?plan=pro", title: "Checkout: Pro, $12 a month"}
      - {at: 8, type: Work e-mail, value: buyer@example.com, form: Checkout}
      - {at: 15, click: Accept total and enter card}
      - {at: 15.4, show: Loading the secure card field}
      - {at: 45, error: The card field could not be loaded}
      - {at: 52, pointer_out: top}
      - {at: 53, close: tab}

  - id: plans-compared
    pair: two-pages
    label: price
    why: They move between the plans and the quote, shrinking the order each time.
    timeline:
      - {at: 0, view: /pricing, title: Plans}
      - {at: 12, view: "/quote?seats=10", title: "Your quote: 10 seats, $120 a month"}
      - {at: 25, view: /pricing, title: Plans}
      - {at: 34, view: "/quote?seats=5", title: "Your quote: 5 seats, $60 a month"}
      - {at: 44, click: Is there a cheaper plan for charities?}
      - {at: 44.2, show: All customers pay the same rate}
      - {at: 52, pointer_out: top}
  - id: invoice-hunt
    pair: two-pages
    label: lost
    why: They look for invoices in two menus, and neither leads there.
    timeline:
      - {at: 0, view: /settings, title: "Settings: profile, team, notifications"}
      - {at: 12, view: /account, title: "Account: password, sessions"}
      - {at: 25, view: /settings, title: "Settings: profile, team, notifications"}
      - {at: 34, view: /account, title: "Account: password, sessions"}
      - {at: 44, click: "Help: where are my invoices?"}
      - {at: 44.2, show: "Invoices are in the Billing area"}
      - {at: 50, view: /settings, title: "Settings: profile, team, notifications"}
      - {at: 58, pointer_out: top}

  - id: report-downloaded
    pair: quiet-exit
    label: finished
    why: They download the report that they opened, and go.
    timeline:
      - {at: 0, view: /reports/weekly-sales, title: Weekly sales}
      - {at: 14, click: Download PDF}
      - {at: 15, show: weekly-sales.pdf was saved}
      - {at: 19, pointer_out: top}
  - id: no-connector
    pair: quiet-exit
    label: unsupported
    why: The page answers their question, and the answer is no.
    timeline:
      - {at: 0, view: /connectors, title: Connect your data}
      - {at: 14, click: Oracle}
      - {at: 15, show: "We have no Oracle connector on any plan, and none is planned"}
      - {at: 19, pointer_out: top}

  - id: upload-crashes
    pair: upload
    label: broken
    why: A supported file fails twice with a server error.
    timeline:
      - {at: 0, view: /import, title: Import a CSV file}
      - {at: [9, 30], click: Upload orders.csv}
      - {at: [10, 31], error: "500 Internal Server Error, request 7f3a9c1be4d2406fa8c1"}
      - {at: 40, pointer_out: top}
  - id: upload-wrong-format
    pair: upload
    label: unsupported
    why: The site works as designed; it cannot read their kind of file.
    timeline:
      - {at: 0, view: /import, title: Import a CSV file}
      - {at: 9, click: Upload survey.sav}
      - {at: 30, click: Upload panel.sav}
      - {at: [10, 31], error: "SPSS files cannot be imported. We read CSV only"}
      - {at: 40, pointer_out: top}

  - id: read-the-guide
    pair: long-read
    label: finished
    why: The pause is reading, and they say that the article helped.
    timeline:
      - {at: 0, view: /help/share-a-report, title: How to share a report}
      - {at: 95, click: "Yes, this answered my question"}
      - {at: 95.3, show: Thanks for your feedback}
      - {at: 99, pointer_out: top}
  - id: wrong-articles
    pair: long-read
    label: lost
    why: They read one article in vain, and their search finds nothing.
    timeline:
      - {at: 0, view: /help/share-a-report, title: How to share a report}
      - {at: 80, click: This is not what I was looking for}
      - {at: 80.3, show: Try the search}
      - {at: 90, type: Search help, value: move report to folder}
      - {at: 91, show: No articles match move report to folder}
      - {at: 99, pointer_out: top}

  - id: save-does-nothing
    label: broken
    why: The button does not respond, however often it is pressed.
    timeline:
      - {at: 0, view: /reports/new, title: New report}
      - {at: [22, 26, 26.4, 26.8, 27.1], click: Save}
      - {at: 35, pointer_out: top}
  - id: invited-a-colleague
    label: finished
    why: One task, completed without a hitch.
    timeline:
      - {at: 0, view: /settings/team, title: Team}
      - {at: 7, type: E-mail, value: colleague@example.com, form: Invite}
      - {at: 9, submit: Invite}
      - {at: 10, show: Invitation sent to colleague@example.com}
      - {at: 14, close: tab}
