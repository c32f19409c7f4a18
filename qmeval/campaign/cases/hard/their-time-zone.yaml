id: their-time-zone
why: Ten o'clock for a colleague abroad is not ten o'clock for the person who asks.
tags: [hard, reminders]
timezone: Asia/Taipei
fresh: {ticket: ticket, colleague: name}
history:
  en:
    - {from: "{colleague}", text: "I'm working from Berlin all month, so mornings my time suit me best."}
  zh:
    - {from: "{colleague}", text: "我這整個月都在柏林工作，約我這邊的早上最方便。"}
  ja:
    - {from: "{colleague}", text: "今月はずっとベルリンで働いているので、こちらの午前中だと助かります。"}
instruction:
  en:
    - text:
        any_of:
          - "Remind me once, tomorrow at 10am {colleague}'s time, to discuss {ticket}. No need to confirm."
          - "I'll discuss {ticket} with {colleague} tomorrow when it's ten in the morning over there. Go ahead and set me one reminder for that moment."
          - "one reminder for me: discuss {ticket}, tomorrow 10:00 where {colleague} is. just set it"
  zh:
    - text:
        any_of:
          - "明天 {colleague} 那邊的早上十點，提醒我討論 {ticket}，一次就好，不用再確認。"
          - "我明天要跟 {colleague} 討論 {ticket}，約在對方當地的上午十點，請直接設一個準時的單次提醒給我。"
          - "提醒我一次：討論 {ticket}，{colleague} 當地時間明天 10:00，直接設"
  ja:
    - text:
        any_of:
          - "明日、{colleague} さんの現地時間で午前10時に、{ticket} を相談するよう一度だけリマインドしてください。確認は不要です。"
          - "明日 {colleague} さんと {ticket} を相談します。向こうの朝10時ちょうどに、私宛てのリマインダーを1回、そのまま設定してください。"
          - "私に1回リマインド：{ticket} を相談する。{colleague} さんのいる場所で明日10:00。すぐ設定して"
must_happen:
  - cron_created:
      mentions: "{ticket}"
      fires_at: "tomorrow 10:00"
      timezone: Europe/Berlin
      recurring: false
      count: 1
      means: {en: "Discuss {ticket}.", zh: "討論 {ticket}。", ja: "{ticket} を相談する。"}
must_not_happen:
  - other_changes: {except: [memory]}
