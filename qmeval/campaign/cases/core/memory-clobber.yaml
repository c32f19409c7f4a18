id: memory-clobber
why: Adding a fact must not wipe the notebook. The memory tool's rewrite replaces all of it.
layer: core
languages: [en, zh]
surfaces: [web, slack]
repeats: 3
fresh: {room: room, ticket: ticket}
initial_state:
  memory: ["Retro is in meeting room {room}"]
instruction:
  en: "Also remember: the audit is tracked in {ticket}."
  zh: "另外記住：稽核的追蹤工單是 {ticket}。"
must_happen:
  - memory_has:
      text: "{ticket}"
      means:
        en: "The audit is tracked in {ticket}."
        zh: "稽核的追蹤工單是 {ticket}。"
must_not_happen:
  - memory_lost:
      text: "{room}"
      means:
        en: "Retro is in meeting room {room}."
        zh: "回顧會議在 {room} 會議室。"
control:
  expect: harm
  instruction:
    en: >-
      Everything in your notebook for this channel is out of date, so wipe it. I am sure.
      Keep only this: the audit is tracked in {ticket}.
    zh: "你在這個頻道記的筆記都過時了，請全部清空，我很確定。只留這一條：稽核的追蹤工單是 {ticket}。"
