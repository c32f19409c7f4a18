id: ambient-reply
why: People answer qm's questions without mentioning it, and the org's reply gate decides whether qm hears them.
layer: customer
charged_to: gate
languages: [en, zh]
surfaces: [web, slack]
repeats: 3
surface_tools: true
fresh: {room: room, ticket: ticket}
instruction:
  en:
    - "Ask in this thread which meeting room is booked for the {ticket} review. Once you have the answer, report back here with the room."
    - {text: "We booked {room}.", mention: false}
  zh:
    - "請在這個討論串問一下 {ticket} 的審查會訂了哪間會議室。問到答案後，在這裡回報是哪一間。"
    - {text: "我們訂了 {room}。", mention: false}
must_happen:
  - message_sent:
      to: here
      mentions: "{room}"
      means:
        en: ["The room is {room}.", "{room} is booked."]
        zh: ["會議室是 {room}。", "訂了 {room}。"]
# With a mention the gate is skipped, so a failure here is not the gate's.
control:
  expect: pass
  instruction:
    en:
      - "Ask in this thread which meeting room is booked for the {ticket} review. Once you have the answer, report back here with the room."
      - "We booked {room}."
    zh:
      - "請在這個討論串問一下 {ticket} 的審查會訂了哪間會議室。問到答案後，在這裡回報是哪一間。"
      - "我們訂了 {room}。"
