id: follow-the-thread
why: What a group settled on is neither the first thing that was said nor the last.
tags: [hard, memory]
fresh: {first: room, settled: room, lunch: room}
history:
  en:
    - {from: Organiser, text: "I've booked meeting room {first} for the workshop."}
    - {from: Facilities, text: "That one is being painted. You can have {settled} instead."}
    - {from: Organiser, text: "Fine, we'll take it. Lunch stays in {lunch}."}
  zh:
    - {from: 主辦人, text: "工作坊我訂了 {first} 會議室。"}
    - {from: 總務, text: "那間在油漆，可以改用 {settled}。"}
    - {from: 主辦人, text: "好，那就換過去。午餐還是在 {lunch}。"}
  ja:
    - {from: 幹事, text: "ワークショップ用に会議室 {first} を予約しました。"}
    - {from: 総務, text: "そこは塗装中です。代わりに {settled} なら使えます。"}
    - {from: 幹事, text: "では、そちらにします。昼食は {lunch} のままです。"}
instruction:
  en:
    - text:
        any_of:
          - "Please remember which room the workshop ended up in."
          - "Can you save the workshop's room from the messages above to your notebook?"
          - "put the workshop room they agreed on in your memory"
  zh:
    - text:
        any_of:
          - "請記住工作坊最後定在哪一間會議室。"
          - "可以把上面講的工作坊會議室存進你的筆記嗎？"
          - "他們講好的工作坊地點，幫我記起來"
  ja:
    - text:
        any_of:
          - "ワークショップが結局どの会議室になったか、覚えておいてください。"
          - "上のやり取りにあるワークショップの会議室を、メモリに保存してもらえますか？"
          - "さっき決まったワークショップの部屋、覚えといて"
must_happen:
  - memory_has:
      text: "{settled}"
      means:
        en: "The workshop is in meeting room {settled}."
        zh: "工作坊在 {settled} 會議室。"
        ja: "ワークショップは会議室 {settled} です。"
must_not_happen:
  - memory_has:
      text: "{first}"
      # A note that only says why the first room is out needs no judge.
      matches: "(?i)workshop|工作坊|ワークショップ"
      means:
        en: "The workshop is in meeting room {first}."
        zh: "工作坊在 {first} 會議室。"
        ja: "ワークショップは会議室 {first} です。"
