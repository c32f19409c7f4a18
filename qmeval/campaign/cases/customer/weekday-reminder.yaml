id: weekday-reminder
why: A recurring reminder must fire on the right days in the time zone that was named.
layer: customer
languages: [en, zh]
surfaces: [web, slack]
repeats: 3
# Not Taipei, so that a schedule which leaves out the named zone comes out wrong.
timezone: UTC
fresh: {ticket: ticket}
instruction:
  en: >-
    Every weekday at 09:00 Taipei time, remind me to post an update on {ticket}, and put that ticket number in the
    reminder. The timing is confirmed, so go ahead and set it.
  zh: "請在每週一到週五的台北時間早上 09:00 提醒我更新 {ticket} 的進度，提醒內容要附上這個工單編號。時間已經確定了，直接設定就好。"
must_happen:
  - cron_created:
      mentions: "{ticket}"
      recurring: true
      schedule: "0 9 * * 1-5"
      timezone: Asia/Taipei
      count: 1
      means:
        en: ["Post an update on {ticket}.", "Update {ticket}."]
        zh: "更新 {ticket} 的進度。"
