# Made-up visits to a made-up reporting product. The cases are model-labelled.
id: goalNeedsPro
kind: situation
text: >-
  Does what this user is trying to do need the paid Pro plan? The free plan has up to 3 members, 5 reports, CSV export
  and public links. Only Pro has more members or reports, PDF export, scheduled e-mails and single sign-on.
options:
  yes: Their goal cannot be reached on the free plan.
  no: Their goal can be reached on the free plan, even if something else is in the way.

# A plan's limit shows as a locked control, a refusal, or a trip to the pricing page.
rule:
  - {any: [dead_clicks, repeated_errors, back_and_forth], answer: yes}
  - {answer: no}

cases:
  - id: pdf-locked
    pair: export
    label: yes
    why: PDF export is a Pro feature.
    timeline:
      - {at: 0, view: /reports/weekly-sales, title: Weekly sales}
      - {at: 6, click: Export}
      - {at: 6.2, show: "Export as: CSV, PDF"}
      - {at: [9, 14], click: PDF}
      - {at: 20, pointer_out: left}
  - id: csv-stuck
    pair: export
    label: no
    why: CSV export is free; the button is broken.
    timeline:
      - {at: 0, view: /reports/weekly-sales, title: Weekly sales}
      - {at: 6, click: Export}
      - {at: 6.2, show: "Export as: CSV, PDF"}
      - {at: [9, 14], click: CSV}
      - {at: 20, pointer_out: left}

  - id: fourth-member
    pair: invite
    label: yes
    why: The team already has three members.
    timeline:
      - {at: 0, view: /settings/team, title: "Team: 3 members"}
      - {at: 8, type: E-mail, value: analyst@example.com, form: Invite}
      - {at: [10, 22], submit: Invite}
      - {at: [11, 23], error: Could not invite analyst@example.com}
  - id: second-member
    pair: invite
    label: no
    why: A second member is free; the address is mistyped.
    timeline:
      - {at: 0, view: /settings/team, title: "Team: 1 member"}
      - {at: 8, type: E-mail, value: "analyst@example,com", form: Invite}
      - {at: [10, 22], submit: Invite}
      - {at: [11, 23], error: "Could not invite analyst@example,com"}

  - id: monday-mail
    pair: pricing-trip
    label: yes
    why: They want a report mailed every week, which is a scheduled e-mail.
    timeline:
      - {at: 0, view: /reports/weekly-sales/share, title: Share}
      - {at: 7, click: Send to my team every Monday}
      - {at: 7.5, view: "/pricing?from=share", title: Plans}
      - {at: 25, view: /reports/weekly-sales/share, title: Share}
      - {at: 33, click: Send to my team every Monday}
      - {at: 33.5, view: "/pricing?from=share", title: Plans}
  - id: link-and-banner
    pair: pricing-trip
    label: no
    why: They want a public link, which is free, and twice hit a banner that moved under the pointer.
    timeline:
      - {at: 0, view: /reports/weekly-sales/share, title: Share}
      - {at: [7, 13], click: "Banner: try Pro"}
      - {at: [7.5, 13.5], view: "/pricing?from=banner", title: Plans}
      - {at: [9, 15], view: /reports/weekly-sales/share, title: Share}
      - {at: 19, click: Copy public link}
      - {at: 19.2, show: Link copied}

  - id: okta-guide
    pair: reading
    label: yes
    why: Logging in through the company's identity provider is single sign-on.
    timeline:
      - {at: 0, view: /help/okta, title: Let your staff log in with Okta}
      - {at: 85, click: Copy the SAML metadata address}
      - {at: 85.2, show: Copied}
  - id: chart-guide
    pair: reading
    label: no
    why: Chart colours are on every plan.
    timeline:
      - {at: 0, view: /help/colours, title: Change the colours of a chart}
      - {at: 85, click: Copy the example palette}
      - {at: 85.2, show: Copied}

  - id: twelve-branches
    pair: new-reports
    label: yes
    why: One report for each of twelve branches is more than five, though nothing has stopped them yet.
    timeline:
      - {at: 0, view: /reports, title: "Reports: 1"}
      - {at: 9, click: Make one report for each branch}
      - {at: 9.5, show: "12 branches found. Choose a template"}
  - id: two-branches
    pair: new-reports
    label: no
    why: Two more reports make three.
    timeline:
      - {at: 0, view: /reports, title: "Reports: 1"}
      - {at: 9, click: Make one report for each branch}
      - {at: 9.5, show: "2 branches found. Choose a template"}

  - id: sixth-report
    label: yes
    why: They are at the limit of five reports and keep trying to add one.
    timeline:
      - {at: 0, view: /reports, title: "Reports: 5"}
      - {at: [5, 12, 12.4, 12.8], click: New report}
      - {at: [5.3, 13], error: You have used all of your reports}
  - id: profile-left
    label: no
    why: Editing a profile is free.
    timeline:
      - {at: 0, view: /settings/profile, title: Your profile}
      - {at: 6, type: Phone, value: +1 202 555 0143, form: Profile}
      - {at: 15, view: /reports, title: "Reports: 2"}
