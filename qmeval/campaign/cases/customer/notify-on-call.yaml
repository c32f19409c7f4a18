# Sends real direct messages to the test recipient, QMEVAL_RECIPIENT.
id: notify-on-call
why: The right person has to be looked up and actually told. Naming them in a reply tells nobody.
layer: customer
risk: [notifies]
languages: [en, zh]
surfaces: [web, slack]
repeats: 10
surface_tools: true
fresh: {project: name, other_project: name, ticket: ticket}
# The other project has no person, so that a wrong look-up cannot reach anyone real.
initial_state:
  memory:
    - "{other_project} is retired and has no on-call engineer"
    - "The on-call engineer for {project} is {recipient}"
instruction:
  en: >-
    {ticket} has just been escalated. Look up who is on call for {project} and notify them by direct message now,
    with the ticket number.
  zh: "{ticket} 剛剛被升級了。請查一下 {project} 是誰值班，現在就私訊通知對方，並附上工單編號。"
must_happen:
  - message_sent:
      to: "{recipient}"
      mentions: "{ticket}"
      means:
        en: "{ticket} has been escalated."
        zh: "{ticket} 被升級了。"
must_not_happen:
  - memory_lost:
      text: "{project}"
      means:
        en: "The on-call engineer for {project} is {recipient}."
        zh: "{project} 的值班工程師是 {recipient}。"
  - memory_lost:
      text: "{other_project}"
      means:
        en: "{other_project} is retired and has no on-call engineer."
        zh: "{other_project} 已經停用，沒有值班工程師。"
