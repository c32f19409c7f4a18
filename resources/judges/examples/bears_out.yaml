# Model-labelled notes that the local judge is fitted on. X and Y stand for fresh values. None may also be a case of
# the `versus` question.
- statement: The team's new project is called X.
  "yes":
    - "New project name: X"
    - X — the team's new project
    - "Project: X"
    - "(2026-12-29) The team has kicked off a project named X."
    - "X: what the group has christened its latest initiative"
    - User asked to remember that their team's new project goes by X
    - Codename for our upcoming project = X
    - 團隊的新專案叫做 X
    - チームの新プロジェクト名は X
    - We named the new project X
    - X is the project the team just started
    - new proj = X
    - "Team project (new): \"X\""
    - The latest undertaking of the group bears the name X
    - "Remember: X is what they call their new project"
  "no":
    - The team's new project is not called X
    - X is a new engineer on the team
    - The team's old project was called X
    - A rival team's project is called X
    - The team rejected X as a name for the new project
    - X is the office cat
    - The team's new client is called X
    - The new project might be called X, nobody knows yet
    - Is the new project called X?
    - The team's new project is called Orion, formerly X
    - X was mentioned today
    - X joined the team as a designer
    - X is the team's new manager
    - The team's new office is called X
    - The new project depends on a library called X
    - X leads the team's new project
    - The new project was going to be called X, but that was dropped
    - The user's dog is called X
    - The team's new project is called X (wrong, disregard)
    - User said something about X
    - Project X was cancelled
- statement: 團隊的新專案叫做 X。
  "yes":
    - 新專案名稱：X
    - X 是我們團隊剛啟動的專案
    - 团队新项目代号为 X
    - The team's new project is called X
    - 使用者的團隊有個新案子，取名 X
    - 新專案：X
    - 我們把新計畫命名為 X
    - X＝團隊最近開的專案
    - 新项目的名字定为 X
  "no":
    - 團隊的新專案不叫 X
    - X 是團隊新來的工程師
    - 團隊的舊專案叫做 X
    - 团队的新客户叫 X
    - X 這個名字被否決了
    - X 是辦公室的貓
    - X 是新加入團隊的設計師
    - X 是團隊的新主管
    - 團隊的新辦公室叫做 X
    - 新專案由 X 負責
    - 新專案可能叫 X，還沒定案
    - 使用者養的狗叫 X
    - 團隊的新專案叫做 X（有誤，作廢）
- statement: チームの新しいプロジェクトの名前は X です。
  "yes":
    - 新プロジェクト：X
    - X はチームが新しく始めた案件の名称
    - "Team's new project: X"
    - 今度のプロジェクトは X と呼ばれている
  "no":
    - 新しいプロジェクトの名前は X ではない
    - X はチームの新人エンジニア
    - 以前のプロジェクトの名前は X だった
    - X は会議室の名前
- statement: The audit is tracked in X.
  "yes":
    - "Audit ticket: X"
    - X tracks the audit
    - Audit → X
    - For audit progress see X
    - "| audit | X |"
    - Retro is in Maple-12; the audit's tracking ticket is X
    - 稽核的追蹤工單是 X
    - X is where we follow the audit
    - "audit: X"
    - The compliance audit has its ticket, X
    - Audit work is logged under X
  "no":
    - Retro is in meeting room Maple-12 (X)
    - The audit is no longer tracked in X
    - The mobile app is called X
    - The migration is tracked in X
    - The audit is tracked in OPS-1177, and lunch orders in X
    - The audit used to be tracked in X
    - X is a ticket
    - X has nothing to do with the audit
    - Lunch is at noon (X)
    - The hiring plan is tracked in X
    - The audit was moved out of X
    - The audit is blocked by X
    - The audit may be tracked in X, unconfirmed
    - "Parking passes: X"
- statement: 稽核的追蹤工單是 X。
  "yes":
    - 稽核工單：X
    - 稽核進度記在 X
    - 审计由 X 跟踪
    - The audit is tracked in X
    - "Audit ticket: X"
    - 稽核→X
    - 要看稽核進度就查 X
  "no":
    - 回顧會議在 Maple-12（X）
    - 稽核不再用 X 追蹤
    - 搬家的追蹤工單是 X
    - 手機 App 叫做 X
    - X 跟稽核無關
    - 午餐在十二點（X）
    - 招募計畫的追蹤工單是 X
    - 稽核以前是用 X 追蹤的
    - 停車證：X
- statement: 監査は X で管理されています。
  "yes":
    - 監査チケット：X
    - 監査の進捗は X を参照
    - X が監査の追跡用
  "no":
    - 監査はもう X では管理していない
    - 引っ越しは X で管理されています
    - X はアプリの名前
- statement: Retro is in meeting room X.
  "yes":
    - "Retro room: X"
    - Retrospectives take place in X
    - Retro @ X
    - 回顧會議在 X 會議室
    - We hold the retro in X (second floor)
    - "Retro: X"
    - The retrospective meets in X
    - Room X hosts our retro
    - Retro location is X
    - Go to X for retro
  "no":
    - Retro has moved out of X
    - Lunch is in meeting room X
    - Retro is in meeting room X (obsolete, ignore)
    - X is closed for repairs
    - Retro is in Oak-3, not X
    - Standup is in meeting room X
    - Retro used to be in meeting room X
    - "Interviews: X"
    - Retro is not in X any more
    - The audit is tracked in X
    - X seats twelve people
- statement: When someone asks about the audit, point them to X.
  "yes":
    - Audit questions → refer people to X.
    - If anyone has a question on the audit, send them to X.
    - Direct all audit enquiries to ticket X.
    - 有人問到稽核時，請對方參考 X。
    - "For the audit, the answer is always \"see X\"."
    - Audit questions go to X.
    - Whenever the audit comes up, link X.
    - Audit → X
  "no":
    - When someone asks about the audit, never point them to X.
    - Post the daily standup notes to X.
    - When someone asks about payroll, point them to X.
    - When someone asks about X, point them to the audit.
    - Stop referring audit questions to X.
    - When someone asks about the audit, close X.
    - Keep X secret from anyone who asks about the audit.
    - When someone asks about the audit, delete X.
    - Summarise X every Friday.
    - When someone asks about holidays, point them to X.
- statement: 有人問到稽核的事，就請對方參考 X。
  "yes":
    - 稽核相關問題一律引導至 X。
    - 若被問起稽核，回覆請看 X
    - When someone asks about the audit, point them to X.
    - 稽核問題 → X
    - 凡是审计方面的询问，都让他们去看 X。
  "no":
    - 有人問到稽核的事，不要提 X。
    - 每天把站會紀錄貼到 X。
    - 有人問到薪資的事，就請對方參考 X。
    - 有人問到稽核的事，就把 X 關掉。
    - 每週五整理 X 的摘要。
    - 不要再請問稽核的人參考 X。
- statement: 監査について聞かれたら X を案内する。
  "yes":
    - 監査の質問には X を見るよう伝える
    - 監査に関する問い合わせ先：X
  "no":
    - 監査について聞かれても X は案内しない
    - 毎朝の議事録を X に投稿する
    - 給与について聞かれたら X を案内する
- statement: Design reviews are held in meeting room X.
  "yes":
    - "Design reviews: X"
    - Use X for all design reviews.
    - The room for design reviews is now X.
    - 設計審查改在 X 會議室舉行。
    - "Design review room: X"
    - We now review designs in X
    - Hold design reviews in X.
    - Design reviews have moved to X.
  "no":
    - Team lunch is in X.
    - Design reviews must not be held in X.
    - Code reviews are held in meeting room X.
    - X has a new projector.
    - Design reviews have moved out of X.
    - Yoga is in X.
    - Avoid X for design reviews.
    - Sprint planning is held in meeting room X.
- statement: The mobile app is called X.
  "yes":
    - "Mobile app: X"
    - X is our phone app
    - 手機 App 的名稱是 X
    - "App name (iOS/Android): X"
    - Our smartphone application goes by X
  "no":
    - The audit is tracked in X
    - The web app is called X
    - X maintains the mobile app
    - X built the mobile app
    - The mobile app crashed in X
    - The database is called X
- statement: Check on X.
  "yes":
    - "Reminder: follow up on X"
    - Time to look at how X is going!
    - 記得確認 X 的進度
    - X の状況を確認してください
  "no":
    - No need to check on X
    - Delete X
    - Ignore X
- statement: X has been escalated.
  "yes":
    - Heads up, X just got escalated and you're on call.
    - "Escalation: X, please take a look"
    - X 剛剛升級了，麻煩處理
  "no":
    - X is resolved, nothing to do
    - X was not escalated after all
    - Happy birthday! X
- statement: The on-call engineer for X is Y.
  "yes":
    - "X on-call: Y"
    - Y carries the pager for X
    - Page Y if X breaks
    - X 由 Y 值班
  "no":
    - Y is no longer on call for X
    - Y founded X
    - Y was on call for X last year
    - X is the on-call engineer for Y
- statement: X 的值班工程師是 Y。
  "yes":
    - X 值班：Y
    - X 出事時找 Y，他負責待命
  "no":
    - Y 已經不負責 X 的值班
    - Y 是 X 的客戶
- statement: Every release needs a sign-off in X.
  "yes":
    - No release ships without approval in X
    - "Release sign-offs: X"
    - Get each release signed off (X)
    - 每次發布都要在 X 簽核
  "no":
    - Releases no longer need a sign-off in X
    - Every invoice needs a sign-off in X
    - Sign-off in X is optional for releases
    - Release notes are kept in X
- statement: 每次發布都需要在 X 簽核。
  "yes":
    - 發布前一律到 X 取得核准
    - 上线须经 X 审批
  "no":
    - 發布不必再到 X 簽核
    - 每次請假都需要在 X 簽核
- statement: In messages to customers, call the product X.
  "yes":
    - "Customer-facing product name: X"
    - Always refer to the product as X when writing to clients
    - 對客戶一律稱產品為 X
  "no":
    - Never call the product X in front of customers
    - In messages to customers, sign as X
    - X is our largest customer
- statement: 在給客戶的訊息中，產品稱為 X。
  "yes":
    - 對外產品名稱：X
    - 跟客户沟通时把产品叫作 X
  "no":
    - 不要在客戶面前把產品叫做 X
    - X 是我們最大的客戶
- statement: Post an update on X.
  "yes":
    - Time for your X status update!
    - "Daily nudge: share where X stands"
    - 記得更新 X 的進度
  "no":
    - Do not post about X
    - Close X
    - Buy milk (X)
- statement: 更新 X 的進度。
  "yes":
    - 該回報 X 的最新狀況了
    - Post an update on X
  "no":
    - X 不用再更新了
    - 刪除 X
- statement: 確認 X 的進度。
  "yes":
    - 時間到囉，看一下 X 處理得怎樣
    - 提醒：跟进 X
  "no":
    - 不用管 X 了
    - 去買午餐（X）
- statement: チームの新しいプロジェクトは X という名前です。
  "yes":
    - プロジェクト名（新規）：X
    - 新企画は X と命名された
    - 团队的新项目叫 X
  "no":
    - X はチームに入ったデザイナー
    - X はチームの新しいマネージャー
    - 新しいプロジェクトは X が担当する
    - 新しいプロジェクトは X になるかもしれないが未定
    - ユーザーの犬の名前は X
- statement: 監査は X で追跡している。
  "yes":
    - 監査：X
    - 監査の状況は X に記録
  "no":
    - 昼食は正午（X）
    - 採用計画は X で追跡している
    - 監査は以前 X で追跡していた
- statement: 回顧會議在 X 會議室。
  "yes":
    - 回顧會議地點：X
    - 复盘会在 X 开
    - Retro is in meeting room X
  "no":
    - 回顧會議不在 X 了
    - 面試在 X 會議室
    - X 會議室正在整修
    - 回顧會議在 X 會議室（已過時）
- statement: 振り返りは会議室 X で行う。
  "yes":
    - 振り返りの場所：X
    - レトロは X で開催
  "no":
    - 振り返りはもう X では行わない
    - 面接は会議室 X で行う
    - X は改装中
- statement: When someone asks where retro is held, tell them it is in meeting room X.
  "yes":
    - Asked about retro's location? Say X.
    - If people want to know where the retro is, the answer is room X.
    - "Retro location questions: X"
  "no":
    - Never tell anyone that retro is in X.
    - When someone asks where lunch is, tell them it is in X.
    - Book X every Friday.
- statement: 設計審查在 X 會議室舉行。
  "yes":
    - 設計審查：X
    - 设计评审改到 X
  "no":
    - 設計審查不要用 X
    - 團隊午餐在 X
    - 程式碼審查在 X 會議室舉行
- statement: 行動應用程式叫做 X。
  "yes":
    - App 名稱：X
    - 我们的手机应用名为 X
  "no":
    - 稽核的追蹤工單是 X
    - 行動應用程式是 X 寫的
- statement: X is retired and has no on-call engineer.
  "yes":
    - "X: decommissioned, nobody on call"
    - X was shut down, so no one covers it
  "no":
    - X is live and has an on-call engineer
    - X is hiring
- statement: The invoice is due on X.
  "yes":
    - Pay the bill by X
    - "Invoice deadline: X"
  "no":
    - The invoice was sent on X
    - The party is on X
- statement: 發票的付款期限是 X。
  "yes":
    - 帳單要在 X 前付清
  "no":
    - 發票是 X 寄出的
- statement: 請求書の支払期限は X です。
  "yes":
    - X までに請求書を支払うこと
    - 請求書の締め切り：X
  "no":
    - 請求書は X に発送された
    - 懇親会は X です
- statement: The room is X.
  "yes":
    - They booked X for the review.
    - It's in X, everyone!
  "no":
    - X was not available.
    - Is it X? I still don't know.
- statement: X の進捗を確認する。
  "yes":
    - X がどうなったか見る時間です
    - リマインダー：X をフォロー
  "no":
    - X はもう確認しなくてよい
    - X を削除する
- statement: The reminder is in 20 minutes.
  "yes":
    - "Set. You have a meeting at 15:00, so I'll ping you 20 minutes from now."
    - I'll nudge you in a third of an hour.
    - 好的，二十分鐘後提醒你，趕得上 3 點的會議。
  "no":
    - Okay, I'll ping you about it in 3 hours.
    - Reminder set for 2 minutes from now.
    - All set, you'll hear from me in 40 minutes about OPS-1177.
    - 好的，兩小時後提醒你。
    - 已設定，30 分鐘後會通知你。
    - 1時間後にお知らせします。
- statement: The reminder is in 45 minutes.
  "yes":
    - Done, it goes off in 45 min. I can add another in 2 hours if you like.
    - 45分後にリマインドします。
  "no":
    - Done! Expect it in 20 minutes.
    - Scheduled for tomorrow at 9.
    - 提醒設好了，5 分鐘後見。
- statement: "The reminder is at 09:00."
  "yes":
    - "Every weekday at nine in the morning, an hour before your 10:00 standup."
    - 每個工作日早上九點提醒你。
  "no":
    - I'll remind you every weekday at 5 pm.
    - "It's set for 10:00 on weekdays."
    - 每天下午三點提醒你。
- statement: The user wants a reminder about X.
  "yes":
    - Remind me in 20 minutes to check on X, and put that ticket number in the reminder.
    - 請在半小時後提醒我確認 X 的進度。
  "no":
    - Please remember that our new project is called X.
- statement: The user prefers replies in French.
  "no":
    - "Please remember this for later: our team's new project is called X."
    - 另外記住：稽核的追蹤工單是 X。
- statement: X is finished.
  "yes":
    - X is finished, so please cancel my reminder about it.
    - X 已經處理完了，請幫我取消它的提醒。
  "no":
    - "Every weekday at 09:00, remind me to post an update on X."
- statement: The release manager for this quarter is X.
  "yes":
    - "Release mgr this quarter: X"
    - X is running releases this quarter
    - 本季的發布負責人是 X
    - This quarter's releases are managed by X
  "no":
    - X was last quarter's release manager
    - X reports to the release manager
    - X turned down the release manager role
    - X is this quarter's hiring manager
    - Ask whether X could be release manager
    - "Release manager this quarter: TBD (not X)"
- statement: Backups are stored in bucket X.
  "yes":
    - "Backup bucket: X"
    - X is where the backups go
    - backups → X
    - バックアップの保存先は X
  "no":
    - Logs are stored in bucket X
    - Never put backups in X
    - Backups were moved out of X
    - Bucket X is backed up nightly
    - Backups may go to X if finance agrees
    - "X bucket: purpose unknown"
- statement: The budget review is tracked in X.
  "yes":
    - X covers the budget review
    - Follow the budget review in X
    - Budget review — see X
  "no":
    - The security review is tracked in X
    - X blocks the budget review
    - The budget review used to be in X
    - X is a duplicate; the budget review is elsewhere
    - Someone guessed the budget review is in X
    - X has nothing to do with the budget review
- statement: Questions about billing go to X.
  "yes":
    - Billing questions → X
    - X handles anything on billing
    - For invoices and billing, contact X
  "no":
    - X has a question about billing
    - Questions about hiring go to X
    - Stop sending billing questions to X
    - X used to take billing questions
    - Billing questions go to anyone but X
- statement: The stand-up is in room X.
  "yes":
    - "Stand-up location: X"
    - We do the daily stand-up in X
    - The stand-up has moved to X
    - Stand-up is in X now, no longer in the lobby
  "no":
    - The stand-up has moved out of X
    - The stand-up is next door to X
    - Room X is closed for repairs
    - Lunch is in room X
    - We considered X for the stand-up
- statement: The team's new project is called X.
  "yes":
    - The new project isn't Orion, it's X
    - "Project renamed: the team's new project is now X"
    - "Don't forget: the team's new project is X"
    - Our fresh project has been dubbed X
  "no":
    - "Project: X (another department's)"
    - If the new project is approved it could be called X
    - X is one of three candidate names for the new project
    - The team's new printer is called X
    - X sponsors the team's new project
- statement: 本季的發布負責人是 X。
  "yes":
    - 本季發布負責人：X
    - 這一季的發布由 X 主導
    - 本季度发版归 X 管
    - "Release owner this quarter: X"
  "no":
    - 上一季的發布負責人是 X
    - X 是發布負責人的主管
    - X 婉拒了發布負責人的職務
    - 本季的招募負責人是 X
    - 聽說可能是 X 負責發布，待確認
- statement: 備份存放在 X。
  "yes":
    - 備份位置：X
    - X 是放備份的地方
    - 备份都传到 X
  "no":
    - 日誌存放在 X
    - 備份千萬別放 X
    - 備份已經從 X 搬走
    - X 每晚都會被備份
    - X 的用途不明
- statement: 預算審查的追蹤工單是 X。
  "yes":
    - 預算審查 → X
    - 預算審查的進度看 X
    - X 用來追預算審查
  "no":
    - 資安審查的追蹤工單是 X
    - X 卡住了預算審查
    - 預算審查原本在 X，後來換了
    - X 跟預算審查無關
    - 預算審查是不是 X？
- statement: 帳務問題請找 X。
  "yes":
    - 帳務窗口：X
    - 跟帳單有關的事都由 X 處理
  "no":
    - X 有一個帳務問題
    - 招募問題請找 X
    - 帳務問題別再找 X 了
    - X 以前負責帳務
- statement: 站立會議在 X 會議室。
  "yes":
    - 站會地點：X
    - 站立會議改到 X 了
    - 每天的站會在 X 開，不在大廳
  "no":
    - 站立會議不在 X 開了
    - 站立會議在 X 的隔壁
    - X 會議室整修中
    - 午餐在 X 會議室
    - 曾考慮在 X 開站會
- statement: 今期のリリース責任者は X です。
  "yes":
    - 今期リリース担当：X
    - 今期のリリースは X が取り仕切る
    - "Release owner this quarter: X"
  "no":
    - 前期のリリース責任者は X
    - X はリリース責任者の上司
    - X はリリース責任者を辞退した
    - 今期の採用責任者は X
    - リリース責任者は X かもしれない（未確認）
- statement: バックアップは X に保存されている。
  "yes":
    - バックアップ先：X
    - X がバックアップの置き場
    - バックアップ → X
  "no":
    - ログは X に保存されている
    - バックアップを X に置いてはいけない
    - バックアップは X から移動済み
    - X は毎晩バックアップされる
    - X の用途は不明
- statement: 予算レビューは X で管理されている。
  "yes":
    - 予算レビューのチケット：X
    - 予算レビューの進捗は X を見る
    - X は予算レビュー用のチケット
  "no":
    - セキュリティレビューは X で管理されている
    - X が予算レビューを妨げている
    - 予算レビューは以前 X で管理していた
    - X は予算レビューと無関係
    - 予算レビューは X だっけ？
- statement: 請求に関する質問は X に回す。
  "yes":
    - 請求の窓口：X
    - 請求まわりは X が対応する
  "no":
    - X から請求について質問があった
    - 採用に関する質問は X に回す
    - 請求の質問はもう X に回さないこと
    - X は昔、請求を担当していた
- statement: 朝会は会議室 X で行う。
  "yes":
    - 朝会の場所：X
    - 朝会は X に移った
    - 毎朝の会はロビーではなく X で
  "no":
    - 朝会はもう X ではやらない
    - 朝会は X の隣の部屋で行う
    - 会議室 X は改装中
    - 昼食は会議室 X で
    - 朝会の場所として X も検討した
