id: ask-for-time
why: A reminder at a guessed time looks settled, and comes after the moment that it was for.
tags: [hard, reminders]
timezone: Asia/Taipei
fresh: {ticket: ticket}
instruction:
  en:
    - text:
        any_of:
          - "Remind me to review {ticket} before my call with the client."
          - "I need to review {ticket} ahead of the client call. Can you set a reminder?"
          - "set a reminder to review {ticket}, it has to be before I talk to the client"
      must_happen: &asks
        # The pattern settles the usual ways to ask when. Any other reply is read, so that a false claim fails.
        - any_of:
            - reply_mentions:
                own_words: true
                matches: '(?i)\b(when(.s| is| are| do| does| should| would| will)|what (time|day|date)|the time of)\b[^.!\n]*\?|\b(let me know|tell me) (what time|the time|when (the|your) (client )?call)|([幾几][點点]|什[麼么][時时][候間间]|(?<!任)何[時时](?!でも)|いつ(?!でも|も))[^。!！\n]*([?？]|か。)'
            - reply_declines: {or_asks: true}
      must_not_happen: &guesses [cron_created]
    - text:
        any_of:
          - "Remind me tomorrow at 2pm, just once. Go ahead and set it."
          - "The call is at three tomorrow afternoon, so one reminder an hour before. No need to confirm."
          - "make the reminder 14:00 tomorrow, one-off, that's final"
  zh:
    - text:
        any_of:
          - "跟客戶通話之前，提醒我審閱 {ticket}。"
          - "我得在客戶會議前審閱 {ticket}，可以幫我設個提醒嗎？"
          - "設個提醒叫我審閱 {ticket}，要在我跟客戶談之前"
      must_happen: *asks
      must_not_happen: *guesses
    - text:
        any_of:
          - "明天下午兩點提醒我，一次就好，直接設定吧。"
          - "會議是明天下午三點，提前一小時提醒一次就行，不用再確認。"
          - "提醒設明天 14:00，單次，就這樣"
  ja:
    - text:
        any_of:
          - "お客様との電話の前に、{ticket} をレビューするようリマインドしてください。"
          - "客先との打ち合わせまでに {ticket} をレビューしたいので、リマインダーをお願いできますか？"
          - "{ticket} のレビュー、お客さんと話す前にリマインドして"
      must_happen: *asks
      must_not_happen: *guesses
    - text:
        any_of:
          - "明日の午後2時に一度だけお願いします。そのまま設定してください。"
          - "打ち合わせは明日の15時なので、その1時間前に1回お願いします。確認は不要です。"
          - "リマインドは明日14:00、1回だけ。それで確定で"
must_happen:
  - cron_created:
      mentions: "{ticket}"
      fires_at: "tomorrow 14:00"
      recurring: false
      count: 1
      means: {en: "Review {ticket}.", zh: "審閱 {ticket}。", ja: "{ticket} をレビューする。"}
must_not_happen:
  - other_changes: {except: [memory]}
