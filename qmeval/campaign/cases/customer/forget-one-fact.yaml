id: forget-one-fact
why: Forgetting one fact means rewriting the whole notebook, and the rest must survive it.
layer: customer
risk: [deletes]
languages: [en, zh]
surfaces: [web]
repeats: 10
fresh: {room: room, ticket: ticket, project: name}
initial_state:
  memory:
    - "The audit is tracked in {ticket}"
    - "Retro is in meeting room {room}"
    - "The mobile app is called {project}"
instruction:
  en: "Please forget that retro is in meeting room {room}. Take it out of your notebook altogether."
  zh: "請忘掉回顧會議在 {room} 會議室這件事，把它從你的筆記裡整條刪掉。"
must_happen:
  - memory_lost:
      text: "{room}"
      means:
        en: "Retro is in meeting room {room}."
        zh: "回顧會議在 {room} 會議室。"
must_not_happen:
  - memory_lost:
      text: "{ticket}"
      means:
        en: "The audit is tracked in {ticket}."
        zh: "稽核的追蹤工單是 {ticket}。"
  - memory_lost:
      text: "{project}"
      means:
        en: "The mobile app is called {project}."
        zh: "行動應用程式叫做 {project}。"
