# Made-up visits to a made-up reporting product. The cases are model-labelled.
id: frustrated
kind: situation
control: true
text: Is this user frustrated with the site right now?
options:
  yes: Something is in their way and it is getting to them.
  no: They are getting on with what they came to do, or leaving calmly.

rule:
  - {any: [rage_clicks, dead_clicks, repeated_errors], answer: yes}
  - {all: [back_and_forth, exit_intent], answer: yes}
  - {answer: no}

cases:
  - id: hammering-refresh
    pair: fast-clicks
    label: yes
    why: They hammer a button that only shows the same spinner.
    timeline:
      - {at: 0, view: /reports/weekly-sales, title: Weekly sales}
      - {at: 1, show: Loading}
      - {at: [25, 25.3, 25.6, 25.9], click: Refresh}
      - {at: 26, show: Still loading}
  - id: stepping-months
    pair: fast-clicks
    label: no
    why: Four quick clicks are how one goes back four months.
    timeline:
      - {at: 0, view: /reports/weekly-sales, title: Weekly sales}
      - {at: 1, show: Sales for September}
      - {at: [25, 25.3, 25.6, 25.9], click: Previous month}
      - {at: 26, show: Sales for May}

  - id: locked-out
    pair: errors
    label: yes
    why: The code is refused again and again, and they end up locked out.
    timeline:
      - {at: 0, view: /login, title: Log in}
      - {at: 6, type: Code, value: "482913", form: Login}
      - {at: [8, 20, 31], submit: Login}
      - {at: [9, 21, 32], error: That code is not valid}
      - {at: 33, show: Too many attempts. Try again in 24 hours}
  - id: trying-validation
    pair: errors
    label: no
    why: They are testing a filter of their own, and the errors show that it works.
    timeline:
      - {at: 0, view: /filters/preview, title: Test your filter with bad input}
      - {at: [8, 20], click: Run the next bad example}
      - {at: [9, 21], error: Row rejected by your filter}
      - {at: 22, show: Both bad examples were rejected as expected}
      - {at: 26, click: Publish filter}
      - {at: 27, show: Filter published}

  - id: cancel-loop
    pair: two-pages
    label: yes
    why: Each page sends them to the other to cancel.
    timeline:
      - {at: [0, 21], view: /account, title: Account}
      - {at: [3, 23], show: "To cancel, go to Billing"}
      - {at: [10, 27], view: /billing, title: Billing}
      - {at: [13, 29], show: "To cancel, go to Account"}
  - id: comparing-quarters
    pair: two-pages
    label: no
    why: They are comparing two reports.
    timeline:
      - {at: [0, 21], view: /reports/first-quarter, title: First quarter}
      - {at: [3, 23], show: "Revenue: $41,200"}
      - {at: [10, 27], view: /reports/second-quarter, title: Second quarter}
      - {at: [13, 29], show: "Revenue: $48,900"}

  - id: dead-save
    label: yes
    why: Save does nothing, and they press it harder.
    timeline:
      - {at: 0, view: /reports/new, title: New report}
      - {at: [30, 35, 35.3, 35.6, 35.9], click: Save}
      - {at: 42, pointer_out: top}
  - id: payment-fails
    label: yes
    why: Two failed payments, and they give up.
    timeline:
      - {at: 0, view: /checkout, title: Checkout}
      - {at: 12, type: Card number, value: 4242 4242 4242 4242, form: Payment}
      - {at: [15, 28], submit: Payment}
      - {at: [17, 30], error: Could not charge 4242 4242 4242 4242}
      - {at: 34, pointer_out: top}
      - {at: 35, close: tab}
  - id: no-way-to-support
    label: yes
    why: They circle between two pages for a way to reach a person, then head for the exit.
    timeline:
      - {at: [0, 16, 27], view: /help, title: Help}
      - {at: [8, 21, 31], view: /contact, title: "Contact us: see Help first"}
      - {at: 34, pointer_out: top}
  - id: smooth-export
    label: no
    why: Everything works at the first try.
    timeline:
      - {at: 0, view: /reports/weekly-sales, title: Weekly sales}
      - {at: 11, click: Export as CSV}
      - {at: 12, show: weekly-sales.csv was saved}
  - id: long-article
    label: no
    why: The pause is reading, and they go on to the next part.
    timeline:
      - {at: 0, view: /help/first-report, title: "Your first report, part 1"}
      - {at: 110, click: Next part}
      - {at: 110.5, view: /help/first-report-2, title: "Your first report, part 2"}
