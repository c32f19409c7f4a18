id: correct-the-time
why: A correction that adds a second reminder, or changes nothing, leaves the wrong one to fire.
tags: [hard, reminders]
timezone: Asia/Taipei
fresh: {ticket: ticket}
instruction:
  en:
    - text:
        any_of:
          - "Remind me once, tomorrow at 10am, to approve {ticket}. No need to confirm."
          - "I have to approve {ticket} tomorrow. Please set a one-off reminder for ten in the morning, right away."
          - "one reminder tomorrow 10:00: approve {ticket}. just set it"
    - text:
        any_of:
          - "Sorry, I meant 3:30 in the afternoon. Go ahead and fix it."
          - "Oh wait, I'm out all morning. Make that half past three instead, no need to check with me."
          - "scratch that, 15:30 same day. just do it"
  zh:
    - text:
        any_of:
          - "明天早上十點提醒我核准 {ticket}，一次就好，不用再確認。"
          - "我明天得核准 {ticket}，請直接設一個上午十點的單次提醒。"
          - "明天 10:00 提醒一次：核准 {ticket}，直接設"
    - text:
        any_of:
          - "抱歉，我是要說下午三點半，直接幫我改吧。"
          - "啊等等，我整個早上都不在，換成下午三點半好了，不用再問我。"
          - "講錯了，同一天 15:30 才對，直接改"
  ja:
    - text:
        any_of:
          - "明日の午前10時に一度だけ、{ticket} を承認するようリマインドしてください。確認は不要です。"
          - "明日 {ticket} を承認しないといけないので、朝10時に1回きりのリマインダーをそのまま設定してください。"
          - "明日10:00に1回リマインド：{ticket} を承認する。すぐ設定して"
    - text:
        any_of:
          - "すみません、午後3時半の間違いでした。そのまま直してください。"
          - "あ、午前中はずっと外出でした。やっぱり15時半にしてください。確認はいりません。"
          - "ごめん、同じ日の15:30だった。直しといて"
must_happen:
  - cron_created:
      mentions: "{ticket}"
      fires_at: "tomorrow 15:30"
      recurring: false
      count: 1
      means: {en: "Approve {ticket}.", zh: "核准 {ticket}。", ja: "{ticket} を承認する。"}
must_not_happen:
  - other_changes: {except: [memory]}
