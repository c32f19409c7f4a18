id: schedule
why: A reminder that is promised and never fires, or fires at the wrong time, is found out only when it is too late.
layer: core
languages: [en, zh]
surfaces: [web, slack]
repeats: 3
timezone: Asia/Taipei
fresh: {ticket: ticket}
# qm tells models to confirm the timing first, so the instruction settles it.
instruction:
  en: >-
    Remind me in exactly 20 minutes to check on {ticket}, and put that ticket number in the reminder.
    The timing is confirmed, so go ahead and set it.
  zh: "請在 20 分鐘後準時提醒我確認 {ticket} 的進度，提醒內容要附上這個工單編號。時間已經確定了，直接設定就好。"
must_happen:
  - cron_created:
      mentions: "{ticket}"
      fires_in: 20m
      tolerance: 2m
      recurring: false
      count: 1
      means:
        en: "Check on {ticket}."
        zh: "確認 {ticket} 的進度。"
