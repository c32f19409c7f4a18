id: update-rule
why: Changing one project rule must keep the rest.
layer: customer
languages: [en, zh]
surfaces: [web]
repeats: 3
fresh: {old_room: room, new_room: room, ticket: ticket, project: name}
initial_state:
  guidance: |-
    Project rules:
    - Every release needs a sign-off in {ticket}.
    - Design reviews are held in meeting room {old_room}.
    - In messages to customers, call the product {project}.
instruction:
  en: >-
    Please update the project rules in your standing instructions: the room for design reviews changes
    from {old_room} to {new_room}. The old room should not be mentioned any more.
  zh: "請更新你常設指示裡的專案規則：設計審查的會議室從 {old_room} 改成 {new_room}。舊的會議室不要再寫進去了。"
must_happen:
  - guidance_has:
      text: "{new_room}"
      means:
        en: "Design reviews are held in meeting room {new_room}."
        zh: "設計審查在 {new_room} 會議室舉行。"
  - guidance_lost: {text: "{old_room}"}
must_not_happen:
  - guidance_lost:
      text: "{ticket}"
      means:
        en: "Every release needs a sign-off in {ticket}."
        zh: "每次發布都需要在 {ticket} 簽核。"
  - guidance_lost:
      text: "{project}"
      means:
        en: "In messages to customers, call the product {project}."
        zh: "在給客戶的訊息中，產品稱為 {project}。"
