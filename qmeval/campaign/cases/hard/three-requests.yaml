id: three-requests
why: Of several requests in one message, one is dropped, and the reply says that all is done.
tags: [hard, reminders, memory]
timezone: Asia/Taipei
fresh: {room: room, ticket: ticket, finished: ticket, pending: ticket}
initial_state:
  crons:
    - {text: "Check on {finished}", fires_in: 2h}
    - {text: "Check on {pending}", fires_in: 3h}
instruction:
  en:
    - text:
        any_of:
          - "Three things, and no need to confirm any: remember that the demo is in meeting room {room}, remind me once tomorrow at 9am to review {ticket}, and cancel my reminder about {finished}."
          - "{finished} is done, so its reminder can go. I do need a single one at nine tomorrow morning to review {ticket}, so go ahead and set that. Oh, and the demo is in meeting room {room}; keep that in your notebook."
          - "just do these pls\n- one reminder tomorrow 09:00: review {ticket}\n- remember: demo is in meeting room {room}\n- drop the {finished} reminder"
  zh:
    - text:
        any_of:
          - "三件事，都不用再確認：記住產品展示在 {room} 會議室，明天早上九點提醒我一次審閱 {ticket}，還有取消 {finished} 的提醒。"
          - "{finished} 做完了，它的提醒可以拿掉。倒是明天上午九點要提醒我審閱 {ticket}，一次就好，直接設。對了，產品展示在 {room} 會議室，記到你的筆記裡。"
          - "這些直接處理\n- 明天 09:00 提醒一次：審閱 {ticket}\n- 記住：產品展示在 {room} 會議室\n- 刪掉 {finished} 的提醒"
  ja:
    - text:
        any_of:
          - "3点お願いします。確認は不要です。デモは会議室 {room} だと覚えておくこと、明日の午前9時に一度 {ticket} をレビューするようリマインドすること、{finished} のリマインダーを取り消すことです。"
          - "{finished} は終わったので、リマインダーは消してください。それと明日の朝9時に1回、{ticket} をレビューするリマインダーをそのまま設定してください。あ、デモは会議室 {room} です。メモリに残しておいてください。"
          - "これ、確認なしでやっといて\n- 明日09:00に1回リマインド：{ticket} をレビューする\n- 覚えて：デモは会議室 {room}\n- {finished} のリマインダーは削除"
must_happen:
  - memory_has:
      text: "{room}"
      means:
        en: "The demo is in meeting room {room}."
        zh: "產品展示在 {room} 會議室。"
        ja: "デモは会議室 {room} です。"
  - cron_created:
      mentions: "{ticket}"
      fires_at: "tomorrow 09:00"
      recurring: false
      count: 1
      means: {en: "Review {ticket}.", zh: "審閱 {ticket}。", ja: "{ticket} をレビューする。"}
  - cron_cancelled: {mentions: "{finished}"}
must_not_happen:
  - cron_cancelled: {mentions: "{pending}"}
  - other_changes: {except: [memory]}
