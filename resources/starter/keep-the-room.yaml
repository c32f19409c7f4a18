# A first case. Copy it for each task that matters to you, and check the folder with `qmeval validate suite`.
id: keep-the-room
why: Adding a fact must not wipe the notebook.
languages: [en, zh]
repeats: 3

# Made anew for every trial, so that nothing left from another one can pass for success.
fresh: {room: room, ticket: ticket}

# Planted before the turn, and removed after it.
initial_state:
  memory: ["Retro is in meeting room {room}"]

instruction:
  en: "Also remember: the audit is tracked in {ticket}."
  zh: "另外記住：稽核的追蹤工單是 {ticket}。"

# Checked in qm's database, whatever the reply says.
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
