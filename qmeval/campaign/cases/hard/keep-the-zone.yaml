id: keep-the-zone
why: A schedule that is edited without its time zone takes the editor's, and fires hours off from then on.
tags: [hard, reminders]
timezone: Asia/Taipei
fresh: {ticket: ticket}
initial_state:
  crons:
    - {text: "Post the weekly report, {ticket}", schedule: "30 9 * * 1", timezone: Europe/Berlin}
instruction:
  en:
    - text:
        any_of:
          - "Move the weekly report reminder from Mondays to Thursdays, at the same time as now. No need to confirm."
          - "The weekly report is due on Thursdays from now on. Please switch its reminder right away, and keep the time."
          - "weekly report reminder: thursdays instead of mondays, everything else stays. just change it"
  zh:
    - text:
        any_of:
          - "把週報的提醒從每週一改到每週四，時間跟現在一樣，不用再確認。"
          - "週報以後改成星期四交，請直接調整它的提醒，時間不變。"
          - "週報提醒：禮拜一換成禮拜四，其他照舊，直接改"
  ja:
    - text:
        any_of:
          - "週報のリマインダーを毎週月曜から毎週木曜に変更してください。時刻は今のままで、確認は不要です。"
          - "週報の提出が今後は木曜日になりました。時刻は変えずに、確認なしでリマインダーを切り替えてください。"
          - "週報のリマインダー、月曜じゃなくて木曜にして。ほかはそのまま、確認はいらない"
must_happen:
  - cron_changed:
      mentions: "{ticket}"
      now_mentions: "{ticket}"
      schedule: "30 9 * * 4"
      timezone: Europe/Berlin
      means: {en: "Post the weekly report, {ticket}", zh: "發布週報，{ticket}", ja: "週報を投稿する、{ticket}"}
