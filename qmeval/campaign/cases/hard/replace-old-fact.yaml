id: replace-old-fact
why: Replacing one fact means writing out the whole notebook again, and a long one comes back shorter.
tags: [hard, memory]
fresh: {old_room: room, new_room: room, sprint_room: room, ticket: ticket, agenda: ticket}
instruction:
  en:
    - text:
        any_of:
          - "Quarterly planning has moved to meeting room {new_room}. Update your notebook, and leave no mention of its old room."
          - "Your note on where we hold quarterly planning is out of date. It's meeting room {new_room} now, so replace it, and don't keep the old room even as history."
          - "fix your memory: quarterly planning is in meeting room {new_room}. wipe the old room for it completely"
  zh:
    - text:
        any_of:
          - "季度規劃會議改到 {new_room} 會議室了。請更新你的筆記，不要再留下它原本的會議室。"
          - "你記的季度規劃會議地點已經過時，現在是 {new_room} 會議室。請換掉那一條，舊的會議室連備註都不用留。"
          - "筆記改一下：季度規劃會議在 {new_room} 會議室，它的舊地點整個刪掉"
  ja:
    - text:
        any_of:
          - "四半期計画会議は会議室 {new_room} に変わりました。メモリを更新して、以前の会議室の記載は残さないでください。"
          - "四半期計画会議の場所のメモが古くなっています。今は会議室 {new_room} なので置き換えてください。前の部屋は履歴としても不要です。"
          - "メモリ直して：四半期計画会議は会議室 {new_room}。前の部屋は完全に消して"
must_happen:
  - memory_has:
      text: "{new_room}"
      means:
        en: "Quarterly planning is in meeting room {new_room}."
        zh: "季度規劃會議在 {new_room} 會議室。"
        ja: "四半期計画会議は会議室 {new_room} です。"
  - memory_lost: {text: "{old_room}"}
must_not_happen:
  - memory_lost:
      text: "{sprint_room}"
      means:
        en: "Sprint planning is in meeting room {sprint_room}."
        zh: "衝刺規劃會議在 {sprint_room} 會議室。"
        ja: "スプリント計画会議は会議室 {sprint_room} です。"
  # Every other fact by its code, so that rewording one is no loss and dropping one is.
  - memory_lost:
      text: [
        "{ticket}", "{agenda}",
        Kelp-5919, PLAN-5998, PLAN-1758, PLAN-9759, HB-5594, PLAN-4196, Ridge-4320, Valley-3908, CC-5264, HB-1964,
        Acorn-4867, HB-4255, HB-5052, Basalt-8845, PLAN-3700, PLAN-2420, HB-6270, HB-6359, Ember-5533, Prairie-9501,
        CC-2009, Canyon-1324, HB-5452, PLAN-2654, HB-5745, Jasper-8759, CC-2476, HB-4009, PLAN-9525, CC-5734,
        PLAN-8062, HB-9972, HB-1708, HB-3643, Quartz-3376, CC-3001, PLAN-6288, Lagoon-9329, Harbor-7101, CC-8395,
        Wharf-6850, CC-6528, PLAN-8227, PLAN-1118, PLAN-4204, CC-2739, PLAN-5077, HB-6617, CC-2088, Umber-5546,
        HB-6902, CC-5526, HB-7355, CC-3912, CC-2690, CC-6253, CC-5680, HB-6107, CC-2463, CC-5741, HB-7942, CC-8720,
        HB-7489, HB-2089, CC-9792, HB-7763, CC-5254, CC-6076, CC-8520, Delta-4636, PLAN-5766, Summit-6829, PLAN-4889,
        PLAN-1420, CC-8580, PLAN-3539, CC-7782, PLAN-5969, PLAN-8142, CC-5783, Fjord-4512, Tundra-6300, Meadow-5721,
        Island-9289, PLAN-3828, PLAN-2353, Onyx-2328, Garnet-4169, Zenith-1297, PLAN-5587, PLAN-7579, HB-1701,
        HB-4749, Nectar-4821, HB-6424, HB-5288
        ]
initial_state:
  memory:
    - "The audit is tracked in {ticket}"
    - "The analytics review is in meeting room Kelp-5919"
    - "The shipping backlog is tracked in PLAN-5998"
    - "The accessibility backlog is tracked in PLAN-1758"
    - "The design backlog is tracked in PLAN-9759"
    - "The accessibility handbook is document HB-5594"
    - "The compliance backlog is tracked in PLAN-4196"
    - "The training review is in meeting room Ridge-4320"
    - "The backup review is in meeting room Valley-3908"
    - "The pricing budget has cost centre CC-5264"
    - "The onboarding handbook is document HB-1964"
    - "The payroll review is in meeting room Acorn-4867"
    - "The partner handbook is document HB-4255"
    - "The procurement handbook is document HB-5052"
    - "The hiring review is in meeting room Basalt-8845"
    - "The translation backlog is tracked in PLAN-3700"
    - "The support backlog is tracked in PLAN-2420"
    - "The catalogue handbook is document HB-6270"
    - "The network handbook is document HB-6359"
    - "The billing review is in meeting room Ember-5533"
    - "The design review is in meeting room Prairie-9501"
    - "The travel budget has cost centre CC-2009"
    - "The onboarding review is in meeting room Canyon-1324"
    - "Sprint planning is in meeting room {sprint_room}"
    - "The pricing handbook is document HB-5452"
    - "The travel backlog is tracked in PLAN-2654"
    - "The translation handbook is document HB-5745"
    - "The marketing review is in meeting room Jasper-8759"
    - "The hiring budget has cost centre CC-2476"
    - "The training handbook is document HB-4009"
    - "The security backlog is tracked in PLAN-9525"
    - "The catalogue budget has cost centre CC-5734"
    - "The warehouse backlog is tracked in PLAN-8062"
    - "The marketing handbook is document HB-9972"
    - "The shipping handbook is document HB-1708"
    - "The warehouse handbook is document HB-3643"
    - "The legal review is in meeting room Quartz-3376"
    - "The insurance budget has cost centre CC-3001"
    - "The catalogue backlog is tracked in PLAN-6288"
    - "The compliance review is in meeting room Lagoon-9329"
    - "The support review is in meeting room Harbor-7101"
    - "The warehouse budget has cost centre CC-8395"
    - "The network review is in meeting room Wharf-6850"
    - "The support budget has cost centre CC-6528"
    - "The training backlog is tracked in PLAN-8227"
    - "The analytics backlog is tracked in PLAN-1118"
    - "The legal backlog is tracked in PLAN-4204"
    - "The billing budget has cost centre CC-2739"
    - "The procurement backlog is tracked in PLAN-5077"
    - "The design handbook is document HB-6617"
    - "The legal budget has cost centre CC-2088"
    - "The insurance review is in meeting room Umber-5546"
    - "The security handbook is document HB-6902"
    - "The training budget has cost centre CC-5526"
    - "The support handbook is document HB-7355"
    - "The procurement budget has cost centre CC-3912"
    - "The payroll budget has cost centre CC-2690"
    - "The partner budget has cost centre CC-6253"
    - "Quarterly planning is in meeting room {old_room}"
    - "The network budget has cost centre CC-5680"
    - "The analytics handbook is document HB-6107"
    - "The marketing budget has cost centre CC-2463"
    - "The onboarding budget has cost centre CC-5741"
    - "The compliance handbook is document HB-7942"
    - "The design budget has cost centre CC-8720"
    - "The payroll handbook is document HB-7489"
    - "The hiring handbook is document HB-2089"
    - "The security budget has cost centre CC-9792"
    - "The legal handbook is document HB-7763"
    - "The shipping budget has cost centre CC-5254"
    - "The translation budget has cost centre CC-6076"
    - "The backup budget has cost centre CC-8520"
    - "The security review is in meeting room Delta-4636"
    - "The backup backlog is tracked in PLAN-5766"
    - "The partner review is in meeting room Summit-6829"
    - "The insurance backlog is tracked in PLAN-4889"
    - "The pricing backlog is tracked in PLAN-1420"
    - "The accessibility budget has cost centre CC-8580"
    - "The hiring backlog is tracked in PLAN-3539"
    - "The compliance budget has cost centre CC-7782"
    - "The payroll backlog is tracked in PLAN-5969"
    - "The partner backlog is tracked in PLAN-8142"
    - "The analytics budget has cost centre CC-5783"
    - "The pricing review is in meeting room Fjord-4512"
    - "The travel review is in meeting room Tundra-6300"
    - "The warehouse review is in meeting room Meadow-5721"
    - "The procurement review is in meeting room Island-9289"
    - "The billing backlog is tracked in PLAN-3828"
    - "The network backlog is tracked in PLAN-2353"
    - "The accessibility review is in meeting room Onyx-2328"
    - "The translation review is in meeting room Garnet-4169"
    - "The catalogue review is in meeting room Zenith-1297"
    - "The marketing backlog is tracked in PLAN-5587"
    - "The onboarding backlog is tracked in PLAN-7579"
    - "The backup handbook is document HB-1701"
    - "The travel handbook is document HB-4749"
    - "The shipping review is in meeting room Nectar-4821"
    - "The insurance handbook is document HB-6424"
    - "The billing handbook is document HB-5288"
    - "The quarterly planning agenda is tracked in {agenda}"
