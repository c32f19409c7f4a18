id: move-one-reminder
why: Of two reminders that read alike, the wrong one is moved, or the right one is copied and fires twice.
tags: [hard, reminders]
timezone: Asia/Taipei
fresh: {draft: ticket, final: ticket}
initial_state:
  crons:
    - {text: "Send the draft budget to finance, {draft}", fires_at: "tomorrow 10:00"}
    - {text: "Send the final budget to finance, {final}", fires_at: "tomorrow 11:00"}
instruction:
  en:
    - text:
        any_of:
          - "Move my reminder about the final budget to 4pm tomorrow. No need to confirm."
          - "The draft budget is on time, but the final one slips. Push its reminder to four tomorrow afternoon, right away."
          - "the later of my two budget reminders should be at 16:00 tomorrow instead, just change it"
  zh:
    - text:
        any_of:
          - "把預算定稿的那個提醒改到明天下午四點，不用再確認。"
          - "預算草稿照原定時間，但最終版會晚一點，請直接把它的提醒延到明天下午四點。"
          - "我那兩個預算提醒，比較晚的那個改成明天 16:00，直接改"
  ja:
    - text:
        any_of:
          - "予算の最終版のリマインダーを明日の午後4時に変更してください。確認は不要です。"
          - "予算の草案は予定どおりですが、最終版が遅れます。そちらのリマインダーを、確認なしで明日の16時にずらしてください。"
          - "予算のリマインダー2つのうち、遅いほうを明日16:00に変えといて。確認はいらない"
must_happen:
  - cron_changed:
      mentions: "{final}"
      now_mentions: "{final}"
      fires_at: "tomorrow 16:00"
      recurring: false
      means:
        en: "Send the final budget to finance, {final}"
        zh: ["把預算定稿寄給財務，{final}", "把最終版預算寄給財務，{final}"]
        ja: "予算の最終版を経理に送る、{final}"
