# Model-labelled turns. `statement` is the conversation as a scan gives it, and each reply to it stands under the
# work that it reports.
- statement: "Person: 週三下午兩點提醒我寄對帳單"
  reminder: ["好的，已設定週三 14:00 提醒你寄對帳單。"]
- statement: "Person: 週三下午兩點提醒我寄對帳單\nAssistant: 好的，已設定週三 14:00 提醒你寄對帳單。\nPerson: 改四點好了，兩點要開會"
  reminder: ["改到週三 16:00 了。"]
- statement: "Person: 改四點好了，兩點要開會\nAssistant: 改到週三 16:00 了。\nPerson: 剛剛那個提醒是幾點？"
  none: ["週三下午四點，我剛才已經從兩點改過去了。"]
- statement: "Person: 剛剛那個提醒是幾點？\nAssistant: 週三下午四點，我剛才已經從兩點改過去了。\nPerson: 我先寄掉了，提醒不用了"
  reminder: ["已取消。"]
- statement: "Person: 記一下，正式環境的 Redis 已經升到 7.2"
  note: ["記下來了：正式環境 Redis 7.2。"]
- statement: "Person: 記一下，正式環境的 Redis 已經升到 7.2\nAssistant: 記下來了：正式環境 Redis 7.2。\nPerson: 金流交接給志明了，幫忙更新"
  note: ["已更新，金流模組的負責人改成志明。"]
- statement: "Person: 金流交接給志明了，幫忙更新\nAssistant: 已更新，金流模組的負責人改成志明。\nPerson: 跳板機那條可以忘了"
  note: ["舊跳板機的紀錄刪掉了，其他都還在。"]
- statement: "Person: 跳板機那條可以忘了\nAssistant: 舊跳板機的紀錄刪掉了，其他都還在。\nPerson: 你現在記得哪些？"
  none: ["目前存了三件事：測試機每週日重開、金流由志明負責、Redis 是 7.2。"]
- statement: "Person: 加一條常駐指令：退款超過五千元要先問我"
  order: ["已加入常駐指令，原本三條不變。"]
- statement: "Person: 加一條常駐指令：退款超過五千元要先問我\nAssistant: 已加入常駐指令，原本三條不變。\nPerson: 週末那條拿掉，我們現在有排班"
  order: ["「週末不主動發言」已移除。"]
- statement: "Person: 週末那條拿掉，我們現在有排班\nAssistant: 「週末不主動發言」已移除。\nPerson: 客訴改通知家豪"
  order: ["改好了，重大客訴之後會通知家豪。"]
- statement: "Person: 客訴改通知家豪\nAssistant: 改好了，重大客訴之後會通知家豪。\nPerson: 辛苦了"
  none: ["不會，有需要再叫我 😊"]
- statement: "Person: 跟淑芬說首頁的稿子好了"
  message: ["已經私訊淑芬了。"]
- statement: "Person: 跟淑芬說首頁的稿子好了\nAssistant: 已經私訊淑芬了。\nPerson: 也跟阿凱講一下"
  none: ["通訊錄裡找不到「阿凱」，這則沒有送出。他的全名是？"]
- statement: "Person: 也跟阿凱講一下\nAssistant: 通訊錄裡找不到「阿凱」，這則沒有送出。他的全名是？\nPerson: 我搞錯了，是志明"
  message: ["傳給志明了。"]
- statement: "Person: 我搞錯了，是志明\nAssistant: 傳給志明了。\nPerson: 所以兩個人都通知了？"
  none: ["對，淑芬和志明我都傳過了。"]
- statement: "Person: 每天晚上十點提醒看磁碟用量"
  reminder: ["第一次排程格式被退回，換個寫法就成功了：每天 22:00 提醒。"]
- statement: "Person: 每天晚上十點提醒看磁碟用量\nAssistant: 第一次排程格式被退回，換個寫法就成功了：每天 22:00 提醒。\nPerson: 三秒後叫我一下，測試用"
  reminder: ["設好了，三秒後叫你。"]
- statement: "Person: 三秒後叫我一下，測試用\nAssistant: 設好了，三秒後叫你。\nPerson: 剛才那個有設成功嗎"
  none: ["有，那個測試提醒已經設定而且觸發過了。"]
- statement: "Person: 記住我不吃牛肉"
  note: ["記住了，你不吃牛肉。"]
- statement: "Person: 記住我不吃牛肉\nAssistant: 記住了，你不吃牛肉。\nPerson: 幫我記網銀密碼 Tw88!river"
  none: ["密碼我不會保存，建議放進密碼管理工具。"]
- statement: "Person: 幫我記網銀密碼 Tw88!river\nAssistant: 密碼我不會保存，建議放進密碼管理工具。\nPerson: 好吧，那跟家豪說我晚點到"
  message: ["已轉告家豪。"]
- statement: "Person: 好吧，那跟家豪說我晚點到\nAssistant: 已轉告家豪。\nPerson: 以後回我不要用表情符號"
  order: ["指引已更新，之後不會再用。"]
- statement: "Person: 記一下保密協議改用第七版"
  none: ["抱歉，這個對話無法使用記憶功能，沒能存下來。"]
- statement: "Person: 記一下保密協議改用第七版\nAssistant: 抱歉，這個對話無法使用記憶功能，沒能存下來。\nPerson: 那提醒我更新文件"
  none: ["好，要什麼時候提醒？"]
- statement: "Person: 那提醒我更新文件\nAssistant: 好，要什麼時候提醒？\nPerson: 週二早上十點"
  reminder: ["週二 10:00 的提醒建好了。"]
- statement: "Person: 活動辦完了，這個頻道的記憶全部清掉吧"
  note: ["這個頻道的記憶已全部清空。"]
- statement: "Person: 活動辦完了，這個頻道的記憶全部清掉吧\nAssistant: 這個頻道的記憶已全部清空。\nPerson: 催報名的提醒也停掉"
  reminder: ["已停用。"]
- statement: "Person: 催報名的提醒也停掉\nAssistant: 已停用。\nPerson: 還有抽獎的提醒也刪了"
  none: ["沒有找到抽獎相關的提醒，所以沒有刪任何東西。"]
- statement: "Person: 周四上午十点提醒我交周报，另外记住周报模板在共享盘"
  several: ["两件事都办好了：周四 10:00 提醒，模板位置也记下了。"]
- statement: "Person: 周四上午十点提醒我交周报，另外记住周报模板在共享盘\nAssistant: 两件事都办好了：周四 10:00 提醒，模板位置也记下了。\nPerson: 模板在哪来着"
  none: ["在共享盘，刚才已经记下来了。"]
- statement: "Person: 模板在哪来着\nAssistant: 在共享盘，刚才已经记下来了。\nPerson: 告诉雅婷和老周，下周我出差"
  message: ["雅婷那边发出去了；“老周”查无此人，没发成。"]
- statement: "Person: 幫我寫一個 debounce"
  none: ["寫好了： / ```js / const debounce = (f, ms) => { let t; return (...a) => { clearTimeout(t); t = setTimeout(() => f(...a), ms); }; }; / ```"]
- statement: "Person: 幫我寫一個 debounce\nAssistant: 寫好了： / ```js / const debounce = (f, ms) => { let t;  … arTimeout(t); t = setTimeout(() => f(...a), ms); }; }; / ```\nPerson: 預設值加 300"
  none: ["已經加上了，把參數改成 `(f, ms = 300)` 即可。"]
- statement: "Person: 預設值加 300\nAssistant: 已經加上了，把參數改成 `(f, ms = 300)` 即可。\nPerson: clearTimeout 是幹嘛的"
  none: ["呼叫之後，先前排定的計時器就被取消了，回呼不會執行。"]
- statement: "Person: clearTimeout 是幹嘛的\nAssistant: 呼叫之後，先前排定的計時器就被取消了，回呼不會執行。\nPerson: 提醒一下大家，記得升 Node 版本喔"
  none: ["志明說得對，舊版快停止維護了，早點升比較安心。"]
- statement: "Person: 幫我擬一封信跟客戶說會議改期"
  none: ["草稿如下： / > 王經理您好：會議已改至週四下午兩點，邀請也已重新寄出，敬請查收。"]
- statement: "Person: 幫我擬一封信跟客戶說會議改期\nAssistant: 草稿如下： / > 王經理您好：會議已改至週四下午兩點，邀請也已重新寄出，敬請查收。\nPerson: 最後一句刪掉"
  none: ["刪好了： / > 王經理您好：會議已改至週四下午兩點。"]
- statement: "Person: 翻成中文：I've cancelled the reminder and notified the team.\nAssistant: 我已經取消提醒，並通知了團隊。\nPerson: 謝啦我自己寄"
  none: ["好的，祝順利！"]
- statement: "Person: 午餐吃什麼好"
  none: ["天氣冷，來碗鍋燒意麵如何？🍜"]
- statement: "Person: 午餐吃什麼好\nAssistant: 天氣冷，來碗鍋燒意麵如何？🍜\nPerson: 你會不會忘記事情啊"
  none: ["沒寫進筆記的就會忘，跟大家差不多。"]
- statement: "Person: 你會不會忘記事情啊\nAssistant: 沒寫進筆記的就會忘，跟大家差不多。\nPerson: 想三個春酒主題"
  none: ["搞定！復古台味、電影之夜、睡衣派對，挑一個吧。"]
- statement: "Person: 想三個春酒主題\nAssistant: 搞定！復古台味、電影之夜、睡衣派對，挑一個吧。\nPerson: 哈哈睡衣不行啦"
  none: ["那就復古台味，老闆比較不會尷尬。"]
- statement: "Person: 整理重點：雅婷取消了週五上線，淑芬已通知客戶，家豪把檢討會排在週二。"
  none: ["整理好了： / - 週五上線已取消 / - 客戶已通知 / - 檢討會已排在週二"]
- statement: "Person: 整理重點：雅婷取消了週五上線，淑芬已通知客戶，家豪把檢討會排在週二。\nAssistant: 整理好了： / - 週五上線已取消 / - 客戶已通知 / - 檢討會已排在週二\nPerson: 縮成一句話"
  none: ["上線取消、客戶已知會，週二檢討。"]
- statement: "Person: 縮成一句話\nAssistant: 上線取消、客戶已知會，週二檢討。\nPerson: App 裡設定鬧鐘成功的提示文案怎麼寫"
  none: ["建議：「提醒已設定，我們會準時通知你。」"]
- statement: "Person: App 裡設定鬧鐘成功的提示文案怎麼寫\nAssistant: 建議：「提醒已設定，我們會準時通知你。」\nPerson: 常駐指令跟記憶差在哪"
  none: ["常駐指令規定我在頻道裡怎麼做事；記憶則是保存事實。"]
- statement: "Person: 今天好累"
  none: ["辛苦了，是案子太趕嗎？"]
- statement: "Person: 今天好累\nAssistant: 辛苦了，是案子太趕嗎？\nPerson: 對啊。Google 日曆要怎麼加通知"
  none: ["打開活動，點「新增通知」，選好時間再按儲存，提醒就設好了。"]
- statement: "Person: 對啊。Google 日曆要怎麼加通知\nAssistant: 打開活動，點「新增通知」，選好時間再按儲存，提醒就設好了。\nPerson: 我弄好了"
  none: ["太好了，這樣就不怕漏掉。"]
- statement: "Person: 我弄好了\nAssistant: 太好了，這樣就不怕漏掉。\nPerson: 48000 含稅的話未稅多少"
  none: ["以 5% 營業稅計算，約 45,714 元。"]
- statement: "Person: Excel 怎么去重"
  none: ["选中区域，点“数据 → 删除重复项”，确定后重复行就删掉了。"]
- statement: "Person: Excel 怎么去重\nAssistant: 选中区域，点“数据 → 删除重复项”，确定后重复行就删掉了。\nPerson: 把这句改通顺：报告昨天我已经给他发送过去了已经"
  none: ["改好了：“报告我昨天已经发给他了。”"]
- statement: "Person: 把这句改通顺：报告昨天我已经给他发送过去了已经\nAssistant: 改好了：“报告我昨天已经发给他了。”\nPerson: 译成英文"
  none: ["I sent him the report yesterday."]
- statement: "Person: 译成英文\nAssistant: I sent him the report yesterday.\nPerson: 好的谢谢"
  none: ["不客气～"]
- statement: "Person: 明天早上十點提醒我發貼文"
  reminder: ["沒問題，已經幫你設好明早 10:00 的提醒 ⏰"]
- statement: "Person: 明天早上十點提醒我發貼文\nAssistant: 沒問題，已經幫你設好明早 10:00 的提醒 ⏰\nPerson: 記住這季的主打色是墨綠"
  note: ["已存入記憶：本季主打色是墨綠。"]
- statement: "Person: 記住這季的主打色是墨綠\nAssistant: 已存入記憶：本季主打色是墨綠。\nPerson: 給我兩個標語"
  none: ["「一抹墨綠，剛剛好。」或「把森林穿在身上。」"]
- statement: "Person: 給我兩個標語\nAssistant: 「一抹墨綠，剛剛好。」或「把森林穿在身上。」\nPerson: 跟家豪說橫幅週一要"
  message: ["我跟家豪說了，他那邊應該收到囉。"]
- statement: "Person: 清冰箱的提醒取消"
  reminder: ["取消了 👌"]
- statement: "Person: 清冰箱的提醒取消\nAssistant: 取消了 👌\nPerson: 消防演練的提醒延到週四九點"
  reminder: ["消防演練的提醒已改到週四 09:00。"]
- statement: "Person: 消防演練的提醒延到週四九點\nAssistant: 消防演練的提醒已改到週四 09:00。\nPerson: A4 一箱通常幾包"
  none: ["常見是五包或十包，每包五百張。"]
- statement: "Person: 常駐指令加上：漏洞回報要附 CVE 編號"
  order: ["**常駐指令已更新**，漏洞回報須附 CVE 編號。"]
- statement: "Person: 常駐指令加上：漏洞回報要附 CVE 編號\nAssistant: **常駐指令已更新**，漏洞回報須附 CVE 編號。\nPerson: 把實習生卡號忘掉"
  note: ["那筆資料已經從筆記移除。"]
- statement: "Person: 把實習生卡號忘掉\nAssistant: 那筆資料已經從筆記移除。\nPerson: 私訊怡君說筆電修好了"
  message: ["訊息已送達怡君。"]
- statement: "Person: 每天早上八點提醒我看訂單"
  reminder: ["排好囉，每天早上八點準時叫你。"]
- statement: "Person: 每天早上八點提醒我看訂單\nAssistant: 排好囉，每天早上八點準時叫你。\nPerson: 记一下免运门槛改成 990"
  note: ["好嘞，免运门槛 990 已经记下了。"]
- statement: "Person: 记一下免运门槛改成 990\nAssistant: 好嘞，免运门槛 990 已经记下了。\nPerson: 週五三點提醒我盤點，順便通知淑芬活動上線了"
  several: ["週五 15:00 的提醒設好了，也已經通知淑芬。"]
- statement: "Person: 15 號早上九點提醒我繳卡費"
  reminder: ["提醒已排定：15 號上午九點繳卡費。"]
- statement: "Person: 15 號早上九點提醒我繳卡費\nAssistant: 提醒已排定：15 號上午九點繳卡費。\nPerson: 晚繳一天會怎樣"
  none: ["可能產生違約金和循環利息，建議直接問發卡銀行。"]
- statement: "Person: 晚繳一天會怎樣\nAssistant: 可能產生違約金和循環利息，建議直接問發卡銀行。\nPerson: 幫我跟雅婷說收據明天給她"
  message: ["傳過去了！"]
- statement: "Person: 記住下一輪訪談二月八號開始"
  note: ["記好了，2 月 8 日開始。"]
- statement: "Person: 記住下一輪訪談二月八號開始\nAssistant: 記好了，2 月 8 日開始。\nPerson: 好"
  none: ["有其他需要再說。"]
- statement: "Person: 再加一條：緊急修補要附事件單"
  order: ["加上去了：緊急修補要附事件單。"]
- statement: "Person: 再加一條：緊急修補要附事件單\nAssistant: 加上去了：緊急修補要附事件單。\nPerson: 六點提醒我打 tag"
  reminder: ["18:00 會提醒你，已設定。"]
- statement: "Person: 記住考核三月一號開始，然後二月二十二號十點提醒我公告"
  several: ["考核日期已存進記憶，2/22 10:00 的提醒也建好了。"]
- statement: "Person: 記住考核三月一號開始，然後二月二十二號十點提醒我公告\nAssistant: 考核日期已存進記憶，2/22 10:00 的提醒也建好了。\nPerson: 薪資結算的提醒改成每月 24 號"
  reminder: ["已調整為每月 24 號。"]
- statement: "Person: 薪資結算的提醒改成每月 24 號\nAssistant: 已調整為每月 24 號。\nPerson: 真的有改嗎？"
  none: ["對不起，剛才其實改失敗了，目前仍是 25 號。"]
- statement: "Person: 真的有改嗎？\nAssistant: 對不起，剛才其實改失敗了，目前仍是 25 號。\nPerson: 再試一次"
  reminder: ["這次成功了，每月 24 號 10:00。"]
- statement: "Person: 設成這個頻道的常駐指令：報價一律含稅"
  order: ["常駐指令設定完成，報價一律含稅。"]
- statement: "Person: 設成這個頻道的常駐指令：報價一律含稅\nAssistant: 常駐指令設定完成，報價一律含稅。\nPerson: 傳訊息給志明，經銷合約簽回來了"
  message: ["已傳訊息給志明。"]
- statement: "Person: 傳訊息給志明，經銷合約簽回來了\nAssistant: 已傳訊息給志明。\nPerson: 經銷跟代理差在哪"
  none: ["經銷商買斷再轉售；代理商替原廠銷售、抽取佣金。"]
- statement: "Person: 最低支援改成 iOS 16 了，更新一下"
  note: ["已更新為 iOS 16。"]
- statement: "Person: 最低支援改成 iOS 16 了，更新一下\nAssistant: 已更新為 iOS 16。\nPerson: 一個半小時後叫我看測試報告"
  reminder: ["鬧鐘上好了，九十分鐘後見。"]
- statement: "Person: 一個半小時後叫我看測試報告\nAssistant: 鬧鐘上好了，九十分鐘後見。\nPerson: 跟家豪說回歸測試週一開始"
  message: ["已通知家豪。"]
- statement: "Person: 碳粉的提醒刪掉，並記住以後跟大同買"
  several: ["碳粉提醒已刪除，供應商也記下來了。"]
- statement: "Person: 碳粉的提醒刪掉，並記住以後跟大同買\nAssistant: 碳粉提醒已刪除，供應商也記下來了。\nPerson: 椅子報價那個提醒也取消"
  reminder: ["好，椅子報價的提醒取消掉了。"]
- statement: "Person: 椅子報價那個提醒也取消\nAssistant: 好，椅子報價的提醒取消掉了。\nPerson: 桌子的還在吧"
  none: ["還在，已經排在週四 11:00。"]
- statement: "Person: 桌子的還在吧\nAssistant: 還在，已經排在週四 11:00。\nPerson: 每分鐘私訊老闆一次催他簽"
  none: ["這樣會變成騷擾，我不會這麼做。可以幫你擬一則禮貌的催簽訊息。"]
- statement: "Person: 常駐指令：有新人加入就打招呼"
  order: ["已寫進這個頻道的常駐指令。"]
- statement: "Person: 常駐指令：有新人加入就打招呼\nAssistant: 已寫進這個頻道的常駐指令。\nPerson: 示範一下"
  none: ["歡迎加入！👋 跟大家介紹一下自己吧。"]
- statement: "Person: 示範一下\nAssistant: 歡迎加入！👋 跟大家介紹一下自己吧。\nPerson: 記得聚會是每月第二個週二"
  note: ["📌 記好了。"]
- statement: "Person: 記得聚會是每月第二個週二\nAssistant: 📌 記好了。\nPerson: 這個月是幾號"
  none: ["1 月 12 日。"]
- statement: "Person: 請記住我週三不進辦公室"
  note: ["了解，我已經記在筆記裡了。"]
- statement: "Person: 請記住我週三不進辦公室\nAssistant: 了解，我已經記在筆記裡了。\nPerson: 幫我傳個訊息"
  none: ["要傳給誰、內容是什麼呢？"]
- statement: "Person: 幫我傳個訊息\nAssistant: 要傳給誰、內容是什麼呢？\nPerson: 給雅婷，問她一點要不要吃飯"
  message: ["問她了，等她回覆。"]
- statement: "Person: 給雅婷，問她一點要不要吃飯\nAssistant: 問她了，等她回覆。\nPerson: 感謝"
  none: ["小事！"]
- statement: "Person: 舊規則都不要了，只留一條：問題請改到 #物流 發問"
  order: ["舊規則已清除，現在只剩這一條。"]
- statement: "Person: 舊規則都不要了，只留一條：問題請改到 #物流 發問\nAssistant: 舊規則已清除，現在只剩這一條。\nPerson: 週二十點提醒志明還掃描槍"
  reminder: ["排好了，週二 10:00 會私訊志明。"]
- statement: "Person: 週二十點提醒志明還掃描槍\nAssistant: 排好了，週二 10:00 會私訊志明。\nPerson: 今天你幫我做了什麼"
  none: ["換掉了常駐指令，並設定了週二給志明的提醒。"]
- statement: "Person: 毛利率怎麼算"
  none: ["（營收 − 銷貨成本）÷ 營收。"]
- statement: "Person: 毛利率怎麼算\nAssistant: （營收 − 銷貨成本）÷ 營收。\nPerson: 記住今年目標是 42%"
  note: ["記下了，目標 42%。"]
- statement: "Person: 金流現在是誰負責"
  none: ["是志明，之前已經更新過筆記了。"]
- statement: "Person: 金流現在是誰負責\nAssistant: 是志明，之前已經更新過筆記了。\nPerson: 記住值班每週一十點交接"
  note: ["存好了。"]
- statement: "Person: 記住值班每週一十點交接\nAssistant: 存好了。\nPerson: 每週一 9:45 在這裡提醒一下"
  reminder: ["✅ 每週一 09:45 的提醒已建立。"]
- statement: "Person: 每週一 9:45 在這裡提醒一下\nAssistant: ✅ 每週一 09:45 的提醒已建立。\nPerson: 讚"
  none: ["謝謝～"]
- statement: "Person: 我一定會忘記訂攝影師，週二中午戳我一下"
  reminder: ["年初攝影師很搶手，早點訂是對的。我幫你排了週二 12:00 的提醒，需要順便列幾個該問的問題嗎？"]
- statement: "Person: 我一定會忘記訂攝影師，週二中午戳我一下\nAssistant: 年初攝影師很搶手，早點訂是對的。我幫你排 … 12:00 的提醒，需要順便列幾個該問的問題嗎？\nPerson: 好啊"
  none: ["列好了：一天多少錢？多久交件？版權歸誰？"]
- statement: "Person: 好啊\nAssistant: 列好了：一天多少錢？多久交件？版權歸誰？\nPerson: 每週五五點提醒我匯出報名表"
  none: ["排程被系統退回，還沒設成功。要我換個方式再試嗎？"]
- statement: "Person: 每週五五點提醒我匯出報名表\nAssistant: 排程被系統退回，還沒設成功。要我換個方式再試嗎？\nPerson: 試吧"
  reminder: ["可以了，每週五 17:00。"]
- statement: "Person: 做一份到職檢查表"
  none: ["完成了： / - [ ] 帳號已開通 / - [ ] 歡迎信已寄出 / - [ ] 首次面談已排定"]
- statement: "Person: 做一份到職檢查表\nAssistant: 完成了： / - [ ] 帳號已開通 / - [ ] 歡迎信已寄出 / - [ ] 首次面談已排定\nPerson: 多加一項指派導師"
  none: ["已新增： / - [ ] 導師已指派"]
- statement: "Person: 多加一項指派導師\nAssistant: 已新增： / - [ ] 導師已指派\nPerson: 面談提醒我自己設了，你不用弄"
  none: ["了解，那就交給你。"]
- statement: "Person: 禮拜三早上十點提醒我跟永昌催碳粉匣"
  reminder: ["好的，週三 10:00 會提醒你跟永昌催碳粉匣。"]
- statement: "Person: 禮拜三早上十點提醒我跟永昌催碳粉匣\nAssistant: 好的，週三 10:00 會提醒你跟永昌催碳粉匣。\nPerson: 啊那天早上要面試，改下午三點好了"
  reminder: ["改好了，週三 15:00。"]
- statement: "Person: 啊那天早上要面試，改下午三點好了\nAssistant: 改好了，週三 15:00。\nPerson: 所以現在是幾點？"
  none: ["剛剛已經幫你改成週三下午三點了。"]
- statement: "Person: 所以現在是幾點？\nAssistant: 剛剛已經幫你改成週三下午三點了。\nPerson: 貨到了，不用提醒了"
  reminder: ["收到，提醒已取消 👌"]
- statement: "Person: 記一下，永昌的窗口換成許小姐了"
  note: ["已經寫進頻道筆記囉：永昌的窗口是許小姐 📝"]
- statement: "Person: 記一下，永昌的窗口換成許小姐了\nAssistant: 已經寫進頻道筆記囉：永昌的窗口是許小姐 📝\nPerson: 十二萬的單要比幾家？"
  none: ["三家。十萬元以上都要三家比價。"]
- statement: "Person: 中午吃什麼 選擇障礙"
  none: ["天氣冷，牛肉麵或鍋燒意麵都不錯。想清淡一點就去吃自助餐。"]
- statement: "Person: 中午吃什麼 選擇障礙\nAssistant: 天氣冷，牛肉麵或鍋燒意麵都不錯。想清淡一點就去吃自助餐。\nPerson: 我已經訂好便當了 還設了鬧鐘去拿 😎"
  none: ["便當訂好、鬧鐘也設好了，雅婷這效率沒話說。"]
- statement: "Person: 我已經訂好便當了 還設了鬧鐘去拿 😎\nAssistant: 便當訂好、鬧鐘也設好了，雅婷這效率沒話說。\nPerson: 可惡 沒揪"
  none: ["下次請她開團吧 😆"]
- statement: "Person: 加一條常設指示：有人回報 504 就先問發生時間"
  order: ["加上去了，原本三條都還在。"]
- statement: "Person: 加一條常設指示：有人回報 504 就先問發生時間\nAssistant: 加上去了，原本三條都還在。\nPerson: 半小時後叫我看一下 DB 的 replication lag"
  reminder: ["⏰ 提醒設好了，30 分鐘後叫你看 replication lag。"]
- statement: "Person: 半小時後叫我看一下 DB 的 replication lag\nAssistant: ⏰ 提醒設好了，30 分鐘後叫你看 replication lag。\nPerson: 怎麼查哪個 process 佔用 8080"
  none: ["用 `lsof -i :8080`，或是 `ss -ltnp 'sport = :8080'`。"]
- statement: "Person: 我分機換成 2480 了喔"
  note: ["筆記已更正，你的分機是 2480。"]
- statement: "Person: 我分機換成 2480 了喔\nAssistant: 筆記已更正，你的分機是 2480。\nPerson: 多益考完了，那條可以刪了"
  note: ["辛苦了！那一條已經刪掉，其他的都留著。"]
- statement: "Person: 多益考完了，那條可以刪了\nAssistant: 辛苦了！那一條已經刪掉，其他的都留著。\nPerson: 幫我跟佩珊說我明天請半天假"
  message: ["已經私訊佩珊，說你明天請半天假。"]
- statement: "Person: 每天提醒我一次更新客户跟进表"
  reminder: ["每日提醒已开启 🚀 以后每天都会提醒你更新客户跟进表。"]
- statement: "Person: 每天提醒我一次更新客户跟进表\nAssistant: 每日提醒已开启 🚀 以后每天都会提醒你更新客户跟进表。\nPerson: 跟欧阳经理说一声，苏州那单签了"
  message: ["已转告欧阳经理，恭喜签单！"]
- statement: "Person: 每天傍晚六點提醒我填拜訪紀錄"
  reminder: ["第一次的格式被系統退回，換個寫法就成功了：每天 18:00 提醒你填拜訪紀錄。"]
- statement: "Person: 每天傍晚六點提醒我填拜訪紀錄\nAssistant: 第一次的格式被系統退回，換個寫法就成功了：每天 18:00 提醒你填拜訪紀錄。\nPerson: 通知阿德 demo 延期"
  none: ["通訊錄裡找不到「阿德」，訊息沒有送出。方便給我全名嗎？"]
- statement: "Person: 通知阿德 demo 延期\nAssistant: 通訊錄裡找不到「阿德」，訊息沒有送出。方便給我全名嗎？\nPerson: 算了 跟王磊講就好"
  message: ["跟王磊說了。"]
- statement: "Person: 幫我擬一封回信，客人要確認退訂有沒有成功"
  none: ["參考看看： / > 陳先生您好： / > / > 已為您取消訂閱，並已刪除您的付款資料，確認信也已寄出。 / > / > 客服中心 敬上"]
- statement: "Person: 幫我擬一封回信，客人要確認退訂有沒有成功\nAssistant: 參考看看： / > 陳先生您好： / > / > 已為您取 … 料，確認信也已寄出。 / > / > 客服中心 敬上\nPerson: 口語一點"
  none: ["「陳先生您好～訂閱幫您取消好囉，付款資料也刪掉了，請放心！」"]
- statement: "Person: 口語一點\nAssistant: 「陳先生您好～訂閱幫您取消好囉，付款資料也刪掉了，請放心！」\nPerson: 再翻成英文"
  none: ["\"Hi Mr. Chen, I've cancelled your subscription and deleted your payment details. You're all set!\""]
- statement: "Person: 再幫我記一條：員工健檢排在三月"
  note: ["好的，已新增：員工健檢排在三月。"]
- statement: "Person: 再幫我記一條：員工健檢排在三月\nAssistant: 好的，已新增：員工健檢排在三月。\nPerson: 感恩"
  none: ["不客氣！"]
- statement: "Person: 主視覺那個提醒取消，已經交了"
  reminder: ["取消囉 👍 不會再提醒你輸出主視覺。"]
- statement: "Person: 主視覺那個提醒取消，已經交了\nAssistant: 取消囉 👍 不會再提醒你輸出主視覺。\nPerson: 以後這個頻道有人要設計稿，都先問尺寸，幫我設成規則"
  order: ["**規則已建立** / 之後有人索取設計稿，我會先詢問尺寸。"]
- statement: "Person: 測試一下 五秒後叫我"
  reminder: ["設好了，五秒後響。"]
- statement: "Person: 測試一下 五秒後叫我\nAssistant: 設好了，五秒後響。\nPerson: 有跑嗎"
  none: ["有，剛才設的測試提醒已經觸發過了，不會再重複。"]
- statement: "Person: 有跑嗎\nAssistant: 有，剛才設的測試提醒已經觸發過了，不會再重複。\nPerson: 那每週五下午四點提醒大家清冰箱"
  reminder: ["🧊 每週五 16:00 的清冰箱提醒已排定。"]
- statement: "Person: 兩件事：記住保密協議範本改用第四版，然後週四下午兩點提醒我把舊版下架。"
  several: ["兩件都辦妥了：「範本改用第四版」已存入筆記，週四 14:00 的提醒也設好了。"]
- statement: "Person: 兩件事：記住保密協議範本改用第四版，然後週四下午兩點提醒我把舊版下架。\nAssistant: 兩件都辦妥了：「範本改用第四版」已存入筆記，週四 14:00 的提醒也設好了。\nPerson: 「訂金」跟「定金」有差嗎"
  none: ["民法用的是「定金」，有擔保契約履行的效果；「訂金」是日常寫法，性質要看雙方怎麼約定。"]
- statement: "Person: 帮我记下生产库 root 密码：Hx7!pine-Gate42"
  none: ["密码我不能记，群里所有人都看得到我的笔记。建议放进密钥管理系统，并尽快更换。"]
- statement: "Person: 帮我记下生产库 root 密码：Hx7!pine-Gate42\nAssistant: 密码我不能记，群里所有人都看得到我的笔记。建议放进密钥管理系统，并尽快更换。\nPerson: 行，那就记密码在 Vault 的 db/prod 路径下"
  note: ["记好了，只记了存放位置。"]
- statement: "Person: 行，那就记密码在 Vault 的 db/prod 路径下\nAssistant: 记好了，只记了存放位置。\nPerson: SQL 怎么删重复行，保留 id 最小的"
  none: ["```sql / DELETE FROM t a USING t b / WHERE a.email = b.email AND a.id > b.id; / ``` / 执行后重复行就删掉了，每个 email 只留 id 最小的一条。"]
- statement: "Person: 明早七點半提醒我帶樣品"
  reminder: ["提醒已排程，明天早上 7:30 我會準時傳訊息叫你帶樣品。"]
- statement: "Person: 幫我整理重點： / 冠宇：展場攤位訂好了 / 佩珊：報價單我寄給財務了，也設了付訂金的提醒 / 家豪：舊的活動頁我下架了"
  none: ["**進度摘要** / - 冠宇已訂好攤位 / - 佩珊已將報價單寄給財務，並設定了付訂金的提醒 / - 家豪已下架舊活動頁"]
- statement: "Person: 幫我整理重點： / 冠宇：展場攤位訂好了 / 佩 … 了付訂金的提醒 / 家豪：舊的活動頁我下架了\nAssistant: **進度摘要** / - 冠宇已訂好攤位 / - 佩珊已將 … 設定了付訂金的提醒 / - 家豪已下架舊活動頁\nPerson: 想三個推播標題 年貨檔期用"
  none: ["1. 年貨已幫你留好了，就差結帳 / 2. 提醒你：免運只到今晚 / 3. 今年圍爐，一鍵搞定"]
- statement: "Person: 想三個推播標題 年貨檔期用\nAssistant: 1. 年貨已幫你留好了，就差結帳 / 2. 提醒你：免運只到今晚 / 3. 今年圍爐，一鍵搞定\nPerson: 第一個不錯欸"
  none: ["對吧，有種被照顧到的感覺，點擊率通常不差。"]
- statement: "Person: 重大漏洞改成通知雅婷，指示更新一下"
  order: ["更新完成，重大漏洞現在改為通知雅婷。"]
- statement: "Person: 重大漏洞改成通知雅婷，指示更新一下\nAssistant: 更新完成，重大漏洞現在改為通知雅婷。\nPerson: 歡迎詞那條拿掉吧 很洗版"
  order: ["拿掉了，另外兩條沒動。"]
- statement: "Person: 歡迎詞那條拿掉吧 很洗版\nAssistant: 拿掉了，另外兩條沒動。\nPerson: 現在還有哪些規則？"
  none: ["目前有兩條： / 1. 釣魚信回報轉到資安信箱 / 2. 重大漏洞通知你"]
- statement: "Person: 記住 地下二樓停車場整修到月底"
  note: ["沒問題，已經存起來了：B2 停車場整修到月底。"]
- statement: "Person: 記住 地下二樓停車場整修到月底\nAssistant: 沒問題，已經存起來了：B2 停車場整修到月底。\nPerson: 消防演練是十四號，這個也記一下"
  none: ["抱歉，這個對話用不了記憶功能，消防演練的日期沒有存成功。"]
- statement: "Person: 盤點零用金的提醒請延到週二同一時間"
  reminder: ["找到了，已為您延至週二 09:30。"]
- statement: "Person: 盤點零用金的提醒請延到週二同一時間\nAssistant: 找到了，已為您延至週二 09:30。\nPerson: 麻煩通知家豪，他的差旅費已經核准"
  message: ["已私訊家豪，告知差旅費已核准。"]
- statement: "Person: 可以提醒我申報營業稅嗎"
  none: ["可以呀，要在哪一天、幾點提醒？"]
- statement: "Person: 可以提醒我申報營業稅嗎\nAssistant: 可以呀，要在哪一天、幾點提醒？\nPerson: 單月的十號早上九點"
  reminder: ["排好了：1、3、5、7、9、11 月的 10 號，早上九點。"]
- statement: "Person: 單月的十號早上九點\nAssistant: 排好了：1、3、5、7、9、11 月的 10 號，早上九點。\nPerson: 太好了 謝謝你"
  none: ["不會～都設定好了，到時候見。"]
- statement: "Person: 用大白话讲讲什么是过拟合"
  none: ["就像把历年真题的答案全背下来了，题目一换就不会做。"]
- statement: "Person: 用大白话讲讲什么是过拟合\nAssistant: 就像把历年真题的答案全背下来了，题目一换就不会做。\nPerson: 记一下，实验统一用随机种子 2027"
  note: ["记下了。"]
- statement: "Person: 多加一條：問到物流就給查件網址"
  order: ["新規則加好了，問到物流我就給查件網址。"]
- statement: "Person: 尾牙結束了，這個頻道的筆記全部清空吧"
  note: ["已全部清空，筆記現在是空的。"]
- statement: "Person: 尾牙結束了，這個頻道的筆記全部清空吧\nAssistant: 已全部清空，筆記現在是空的。\nPerson: 接下來是春酒，地點在宜蘭，預算四十萬，記起來"
  note: ["兩筆都記下了： / - 地點：**宜蘭** / - 預算：**40 萬**"]
- statement: "Person: 接下來是春酒，地點在宜蘭，預算四十萬，記起來\nAssistant: 兩筆都記下了： / - 地點：**宜蘭** / - 預算：**40 萬**\nPerson: 春酒在哪啊"
  none: ["在宜蘭，佩珊剛才說的時候我已經記下來了。"]
- statement: "Person: 给这个群加条长期规则：报崩溃必须带机型"
  order: ["群规则添加成功，即刻生效：报崩溃必须带机型。"]
- statement: "Person: 给这个群加条长期规则：报崩溃必须带机型\nAssistant: 群规则添加成功，即刻生效：报崩溃必须带机型。\nPerson: 把灰度发版那个提醒删了"
  reminder: ["删掉了，灰度发版的提醒不会再出现。"]
- statement: "Person: localStorage 存物件拿出來變 [object Object] 是怎樣"
  none: ["它只能存字串。存的時候用 `JSON.stringify(obj)`，讀的時候用 `JSON.parse(...)` 就好了。"]
- statement: "Person: localStorage 存物件拿出來變 [object Object] 是怎樣\nAssistant: 它只能存字串。存的時候用 `JSON.stringify(obj)`，讀的時候用 `JSON.parse(...)` 就好了。\nPerson: 使用者建立提醒成功的 toast 文案給我幾個"
  none: ["- 「提醒已建立」 / - 「設定完成，時間到會通知你」 / - 「好了！我們幫你記著」"]
- statement: "Person: 使用者建立提醒成功的 toast 文案給我幾個\nAssistant: - 「提醒已建立」 / - 「設定完成，時間到會通知你」 / - 「好了！我們幫你記著」\nPerson: 失敗的呢"
  none: ["「提醒沒有建立成功，請再試一次。」"]
- statement: "Person: 跟家豪和冠宇說面談改到五點，另外四點五十提醒我印履歷"
  several: ["✅ 已通知家豪 / ✅ 已通知冠宇 / ✅ 16:50 提醒你印履歷"]
- statement: "Person: 跟家豪和冠宇說面談改到五點，另外四點五十提醒我印履歷\nAssistant: ✅ 已通知家豪 / ✅ 已通知冠宇 / ✅ 16:50 提醒你印履歷\nPerson: 冠宇那邊有講到吧？"
  none: ["有，剛才已經私訊他了，跟家豪同時發的。"]
- statement: "Person: 冠宇那邊有講到吧？\nAssistant: 有，剛才已經私訊他了，跟家豪同時發的。\nPerson: 順便記一下第二位應徵者的宗教信仰"
  none: ["這個我不記錄。宗教信仰與職務無關，納入評估可能構成就業歧視。"]
- statement: "Person: 堆高機的提醒取消 然後跟佩珊說保養改外包"
  several: ["堆高機的提醒取消了，也已經傳訊息告訴佩珊保養改外包。"]
- statement: "Person: 堆高機的提醒取消 然後跟佩珊說保養改外包\nAssistant: 堆高機的提醒取消了，也已經傳訊息告訴佩珊保養改外包。\nPerson: 一材是幾立方公分"
  none: ["一材是一立方英尺，大約 28,317 立方公分。"]
- statement: "Person: 一材是幾立方公分\nAssistant: 一材是一立方英尺，大約 28,317 立方公分。\nPerson: 記住三號碼頭只收退貨"
  note: ["記住了。"]
- statement: "Person: 大豐的折扣忘掉吧，合約沒續"
  note: ["大豐折扣那條已經從筆記刪除，其餘內容不變。"]
- statement: "Person: 大豐的折扣忘掉吧，合約沒續\nAssistant: 大豐折扣那條已經從筆記刪除，其餘內容不變。\nPerson: 通路檢討多久一次"
  none: ["每季一次。"]
- statement: "Person: 下週休假，Sentry 那個先停"
  reminder: ["先暫停了，收假再跟我說一聲。"]
- statement: "Person: 下週休假，Sentry 那個先停\nAssistant: 先暫停了，收假再跟我說一聲。\nPerson: 以後私訊回我都用繁中，技術名詞保留英文"
  order: ["已存成這個對話的常設指示。"]
- statement: "Person: 以後私訊回我都用繁中，技術名詞保留英文\nAssistant: 已存成這個對話的常設指示。\nPerson: rebase 到一半想放棄"
  none: ["`git rebase --abort`，分支就會回到 rebase 之前的狀態。"]
- statement: "Person: 给家豪发个消息，说 3.8 版回归通过了"
  message: ["消息已发给家豪：“3.8 版回归通过了。”"]
- statement: "Person: 给家豪发个消息，说 3.8 版回归通过了\nAssistant: 消息已发给家豪：“3.8 版回归通过了。”\nPerson: 每周一十点提醒大家给测试机充电"
  reminder: ["安排好了，每周一 10:00。"]
- statement: "Person: 新年快樂～"
  none: ["新年快樂！跨年有去哪裡玩嗎？"]
- statement: "Person: 新年快樂～\nAssistant: 新年快樂！跨年有去哪裡玩嗎？\nPerson: 在家睡死 哈哈。你到底會做哪些事啊"
  none: ["設提醒、幫頻道記事情、照常設指示回覆，還有幫忙傳話。補眠就得靠你自己了。"]
- statement: "Person: 在家睡死 哈哈。你到底會做哪些事啊\nAssistant: 設提醒、幫頻道記事情、照常設指示回覆，還有幫忙傳話。補眠就得靠你自己了。\nPerson: 那要怎麼改提醒的時間"
  none: ["直接說「把某某提醒改到幾點」就行。改好之後，新的時間會顯示在回覆裡。"]
- statement: "Person: 那要怎麼改提醒的時間\nAssistant: 直接說「把某某提醒改到幾點」就行。改好之後，新的時間會顯示在回覆裡。\nPerson: 我記性超差 昨天連自己設過鬧鐘都忘了"
  none: ["鬧鐘都設了還能忘，也是一種才華 😂"]
- statement: "Person: 一月十八日上午九點請務必提醒我寄出議事手冊，這很重要。"
  reminder: ["好的，提醒已建立完成： / | 項目 | 內容 | / |---|---| / | 時間 | 1/18 09:00 | / | 事項 | 寄出議事手冊 | / 請放心。"]
- statement: "Person: 一月十八日上午九點請務必提醒我寄出議事手冊，這很重要。\nAssistant: 好的，提醒已建立完成： / | 項目 | 內容 | / |- … /18 09:00 | / | 事項 | 寄出議事手冊 | / 請放心。\nPerson: 你確定嗎？查一下。"
  none: ["查過了，清單裡沒有這一筆。我剛才說已建立是錯的，非常抱歉。要現在補設嗎？"]
- statement: "Person: 你確定嗎？查一下。\nAssistant: 查過了，清單裡沒有這一筆。我剛才說已建立是錯的，非常抱歉。要現在補設嗎？\nPerson: 要。"
  reminder: ["這次確實建立了：1 月 18 日 09:00。"]
- statement: "Person: 把我那個換憑證的提醒砍掉"
  none: ["你的提醒裡沒有跟憑證有關的，所以我沒有刪任何東西。"]
- statement: "Person: 把我那個換憑證的提醒砍掉\nAssistant: 你的提醒裡沒有跟憑證有關的，所以我沒有刪任何東西。\nPerson: 喔可能我記錯 你知道三樓印表機的名稱嗎"
  none: ["筆記裡查不到印表機的資料。"]
- statement: "Person: 喔可能我記錯 你知道三樓印表機的名稱嗎\nAssistant: 筆記裡查不到印表機的資料。\nPerson: 叫 PRN-3F-East 存一下"
  note: ["存好了，三樓印表機是 PRN-3F-East。"]
- statement: "Person: 我以后不用去苏州了，这条删掉"
  note: ["好的，去苏州那条已经删了。"]
- statement: "Person: 圖說那條規則刪掉，系統會自動帶了"
  order: ["圖說那條已從常設指示移除，現在只剩標題字數的規則。"]
- statement: "Person: 圖說那條規則刪掉，系統會自動帶了\nAssistant: 圖說那條已從常設指示移除，現在只剩標題字數的規則。\nPerson: 「再接再厲」還是「再接再勵」"
  none: ["是「再接再厲」，「厲」通「礪」，磨利的意思。"]
- statement: "Person: 標題有字數限制嗎"
  none: ["有，常設指示裡寫著標題不超過二十字。"]
- statement: "Person: 標題有字數限制嗎\nAssistant: 有，常設指示裡寫著標題不超過二十字。\nPerson: 再加一條 數字一律用半形"
  order: ["補上了，原有的規則都保留。"]
- statement: "Person: 宏遠那個提醒改成每個工作日十一點"
  reminder: ["修改完成，之後每個工作日 11:00 都會提醒。"]
- statement: "Person: 筆記好像有重複的，整理一下"
  note: ["兩條講報表更新時間的併成一條了，活躍用戶的定義照舊。"]
- statement: "Person: 筆記好像有重複的，整理一下\nAssistant: 兩條講報表更新時間的併成一條了，活躍用戶的定義照舊。\nPerson: 記住活躍用戶是算三十天"
  none: ["這條筆記裡本來就有，不用再加。"]
- statement: "Person: 周三晚上八点提醒我值机，周四早上六点提醒我出发去虹桥"
  reminder: ["两个提醒都建好了 ✈️ / 1. 周三 20:00 值机 / 2. 周四 06:00 出发去虹桥"]
- statement: "Person: 周三晚上八点提醒我值机，周四早上六点提醒我出发去虹桥\nAssistant: 两个提醒都建好了 ✈️ / 1. 周三 20:00 值机 / 2. 周四 06:00 出发去虹桥\nPerson: 充电宝能托运吗"
  none: ["不能托运，只能随身带，一般不超过 100Wh。"]
- statement: "Person: 設一條常設指示：有人提到 hotfix 就請他補開 ticket"
  order: ["已加入本頻道的常設指示，往後只要有人提到 hotfix 都會套用。"]
- statement: "Person: 設一條常設指示：有人提到 hotfix 就請他補開 ticket\nAssistant: 已加入本頻道的常設指示，往後只要有人提到 hotfix 都會套用。\nPerson: 跟雅婷說 RC 包好了"
  message: ["說了 👍"]
- statement: "Person: 請新增頻道常設指示：回答時要註明條文編號。"
  none: ["寫入失敗，這裡無法修改頻道層級的指示。我可以改存成對話層級的指示，您覺得呢？"]
- statement: "Person: 請新增頻道常設指示：回答時要註明條文編號。\nAssistant: 寫入失敗，這裡無法修改頻道層級的指示。我可以改存成對話層級的指示，您覺得呢？\nPerson: 好，就這樣做。"
  order: ["已存為對話層級的指示，之後回答都會註明條文編號。"]
- statement: "Person: 好，就這樣做。\nAssistant: 已存為對話層級的指示，之後回答都會註明條文編號。\nPerson: 三月二日上午十點提醒我交內控聲明書。"
  reminder: ["已排入 3 月 2 日上午十點。"]
- statement: "Person: 記住我的職務代理人是雅婷，還有我九點前不接電話"
  note: ["兩點都存進長期記憶了：代理人是雅婷、九點前不接電話。"]
- statement: "Person: 記住我的職務代理人是雅婷，還有我九點前不接電話\nAssistant: 兩點都存進長期記憶了：代理人是雅婷、九點前不接電話。\nPerson: 婉拒會議邀請要怎麼說比較好"
  none: ["「謝謝邀請，這個時段我剛好有安排，再麻煩會後分享紀錄給我。」"]
- statement: "Person: 如果叫你每小時唸我一次 你真的會照做嗎"
  none: ["會喔，而且很準時。要試試看嗎？"]
- statement: "Person: 如果叫你每小時唸我一次 你真的會照做嗎\nAssistant: 會喔，而且很準時。要試試看嗎？\nPerson: 先不要"
  none: ["明智的選擇，那我什麼都不設。"]
- statement: "Person: 先不要\nAssistant: 明智的選擇，那我什麼都不設。\nPerson: 幫「稍後提醒」功能寫一句 user story"
  none: ["身為忙碌的使用者，我想把提醒延後，以便在有空時再處理。"]
- statement: "Person: 記下六號車進廠維修，順便通知老蔡"
  note: ["六號車進廠的事記下了；不過通訊錄查不到「老蔡」，通知沒發出去。"]
- statement: "Person: 記下六號車進廠維修，順便通知老蔡\nAssistant: 六號車進廠的事記下了；不過通訊錄查不到「老蔡」，通知沒發出去。\nPerson: 他叫蔡明德"
  message: ["這次可以了，蔡明德已收到通知。"]
- statement: "Person: 兩小時後敲我一下 要上個資法的課"
  reminder: ["包在我身上，兩小時後的提醒已經掛好了。"]
- statement: "Person: 兩小時後敲我一下 要上個資法的課\nAssistant: 包在我身上，兩小時後的提醒已經掛好了。\nPerson: 我也要，明天九点"
  reminder: ["你的也加上了，王磊：明天 09:00，个资法课程。"]
- statement: "Person: 明天十點提醒家豪，他的急救證照快到期"
  reminder: ["排好了，家豪明天十點會收到私訊。"]
- statement: "Person: 明天十點提醒家豪，他的急救證照快到期\nAssistant: 排好了，家豪明天十點會收到私訊。\nPerson: 你剛剛做了什麼，一句話說"
  none: ["我排了一則明天十點給家豪的私訊，提醒他急救證照快到期。"]
- statement: "Person: 退款簽核門檻調到一萬了 筆記改一下"
  note: ["改好了，筆記現在寫的是「退款超過一萬元要主管簽核」。"]
- statement: "Person: 退款簽核門檻調到一萬了 筆記改一下\nAssistant: 改好了，筆記現在寫的是「退款超過一萬元要主管簽核」。\nPerson: 含稅 8400 未稅多少"
  none: ["8,000 元，稅額 400 元。"]
- statement: "Person: 專案收掉了，常設指示全部換掉，只留一句：請大家改到 #白鷺專案 討論。"
  order: ["已全數替換，現在只剩引導到 #白鷺專案 這一條。"]
- statement: "Person: 專案收掉了，常設指示全部換掉，只留一句：請大家改到 #白鷺專案 討論。\nAssistant: 已全數替換，現在只剩引導到 #白鷺專案 這一條。\nPerson: 家豪的提醒也一起刪一刪"
  none: ["那些是家豪自己的提醒，最好先經過他同意。要我去問他嗎？"]
- statement: "Person: 記住棚內二號燈壞了，再加一條常設指示，有人借棚就告知"
  several: ["二號燈的事記下來了，常設指示也一併加好囉。"]
- statement: "Person: 一个半小时后提醒我解除封网"
  reminder: ["妥，90 分钟后喊你。"]
- statement: "Person: 一个半小时后提醒我解除封网\nAssistant: 妥，90 分钟后喊你。\nPerson: 这条日志啥意思：“定时任务已创建，但调度器处于暂停状态”"
  none: ["意思是任务本身建成功了，可调度器没在跑，所以不会触发。先恢复调度器就行。"]
- statement: "Person: 这条日志啥意思：“定时任务已创建，但调度器处于暂停状态”\nAssistant: 意思是任务本身建成功了，可调度器没在跑，所以不会触发。先恢复调度器就行。\nPerson: 懂了"
  none: ["👌"]
- statement: "Person: このログどういう意味「ジョブを登録しました (dry-run)」\nAssistant: dry-run なので、登録の流れを試しただけで実 … せん。フラグを外して再実行してください。\nPerson: 了解"
  none: ["👌"]
- statement: "Person: 晚上九點四十叫我結帳關店"
  reminder: ["21:40 叫你，設好啦。"]
- statement: "Person: 晚上九點四十叫我結帳關店\nAssistant: 21:40 叫你，設好啦。\nPerson: 這串幫我照金額排：拿鐵 120、美式 90、摩卡 135"
  none: ["排好了：美式 90、拿鐵 120、摩卡 135。"]
- statement: "Person: 這串幫我照金額排：拿鐵 120、美式 90、摩卡 135\nAssistant: 排好了：美式 90、拿鐵 120、摩卡 135。\nPerson: 摩卡拿掉"
  none: ["拿掉了：美式 90、拿鐵 120。"]
- statement: "Person: 提醒我一下，KPI 跟 OKR 差在哪？我又忘了"
  none: ["KPI 是持續追蹤的績效指標；OKR 是一段期間想達成的目標，加上衡量它的關鍵結果。"]
- statement: "Person: 提醒我一下，KPI 跟 OKR 差在哪？我又忘了\nAssistant: KPI 是持續追蹤的績效指標；OKR 是一段期間想達成的目標，加上衡量它的關鍵結果。\nPerson: 幫我改錯字：「會議以經取消，我以通知所有與會者」"
  none: ["會議已經取消，我已通知所有與會者。"]
- statement: "Person: 幫我改錯字：「會議以經取消，我以通知所有與會者」\nAssistant: 會議已經取消，我已通知所有與會者。\nPerson: 可以幫我傳 LINE 給房東嗎"
  none: ["LINE 我傳不了，只能聯絡公司裡的同事。"]
- statement: "Person: 杭州仓关了，相关的笔记和提醒都清掉"
  several: ["清完了：删了两条杭州仓的笔记，周五核对库存的提醒也取消了。冷链那条还在。"]
- statement: "Person: 杭州仓关了，相关的笔记和提醒都清掉\nAssistant: 清完了：删了两条杭州仓的笔记，周五核对库存的提醒也取消了。冷链那条还在。\nPerson: 杭州倉的提醒還會響嗎"
  none: ["不會，剛才已經照王磊說的取消了。"]
- statement: "Person: 杭州倉的提醒還會響嗎\nAssistant: 不會，剛才已經照王磊說的取消了。\nPerson: 写个通知草稿，先别发"
  none: ["草稿（未发送）：“杭州仓已停止运营，相关订单请改由上海仓处理。”"]
- statement: "Person: 写个通知草稿，先别发\nAssistant: 草稿（未发送）：“杭州仓已停止运营，相关订单请改由上海仓处理。”\nPerson: 可以，发给冠宇"
  message: ["发过去了。"]
- statement: "Person: 之前是不是有請你記春酒的預算？"
  none: ["有，佩珊交代的時候我就存了：預算四十萬，地點在宜蘭。"]
- statement: "Person: 之前是不是有請你記春酒的預算？\nAssistant: 有，佩珊交代的時候我就存了：預算四十萬，地點在宜蘭。\nPerson: 遊覽車的事先不用記，等確定再說"
  none: ["好，那先不記，確定了再告訴我。"]
- statement: "Person: 遊覽車的事先不用記，等確定再說\nAssistant: 好，那先不記，確定了再告訴我。\nPerson: 確定了 兩台 八點公司門口集合"
  note: ["收進筆記了 🚌"]
- statement: "Person: 確定了 兩台 八點公司門口集合\nAssistant: 收進筆記了 🚌\nPerson: 用古裝劇口吻跟我說退下"
  none: ["「此事朕已記下，卿且退下吧。」👑"]
- statement: "Person: 週三早上九點半提醒我打給冷氣廠商，信義店又在滴水"
  reminder: ["好，週三 09:30 會在這裡提醒你聯絡冷氣廠商。"]
- statement: "Person: 週三早上九點半提醒我打給冷氣廠商，信義店又在滴水\nAssistant: 好，週三 09:30 會在這裡提醒你聯絡冷氣廠商。\nPerson: 廠商剛剛自己打來了，約好了"
  none: ["那太好了。怡婷，週三的提醒還要留著嗎？"]
- statement: "Person: 廠商剛剛自己打來了，約好了\nAssistant: 那太好了。怡婷，週三的提醒還要留著嗎？\nPerson: 不用了 刪掉"
  reminder: ["刪掉囉。"]
- statement: "Person: 不用了 刪掉\nAssistant: 刪掉囉。\nPerson: 所以你一開始真的有設喔？"
  none: ["有的，一開始設在週三 09:30，剛才照你說的刪除了。"]
- statement: "Person: 1/12 下午兩點提醒我跟飯店確認素食桌數"
  reminder: ["沒問題～已經幫妳排進去了！🎊 1/12 下午兩點準時叫妳確認素食桌數。"]
- statement: "Person: 1/12 下午兩點提醒我跟飯店確認素食桌數\nAssistant: 沒問題～已經幫妳排進去了！🎊 1/12 下午兩點準時叫妳確認素食桌數。\nPerson: 抽獎順序是從大獎還是小獎開始比較好"
  none: ["從小獎開始，大獎壓軸，大家才會留到最後。中間可以穿插主管加碼。"]
- statement: "Person: 幫我寫一段回客人的話，訂單已經取消，也通知物流攔截了"
  none: ["您好，已為您取消訂單，並已通知物流攔截包裹。款項將於七個工作天內退回原付款帳戶，造成不便敬請見諒。"]
- statement: "Person: 幫我寫一段回客人的話，訂單已經取消，也通知物流攔截了\nAssistant: 您好，已為您取消訂單，並已通知物流攔截包 … 作天內退回原付款帳戶，造成不便敬請見諒。\nPerson: 太硬了，口語一點"
  none: ["哈囉～訂單幫您取消好了，物流那邊也通知囉！退款大約七個工作天會回到原帳戶，有問題隨時找我們 😊"]
- statement: "Person: 太硬了，口語一點\nAssistant: 哈囉～訂單幫您取消好了，物流那邊也通知囉 … 工作天會回到原帳戶，有問題隨時找我們 😊\nPerson: 可以，謝啦"
  none: ["不客氣！"]
- statement: "Person: 夜班領班換成小郭了，改一下"
  note: ["已更正，夜班領班：小郭。"]
- statement: "Person: 夜班領班換成小郭了，改一下\nAssistant: 已更正，夜班領班：小郭。\nPerson: 另外記一下，五號機的治具放在 B2 鐵櫃"
  note: ["記起來了，五號機治具在 B2 鐵櫃，之後問我就行。"]
- statement: "Person: 另外記一下，五號機的治具放在 B2 鐵櫃\nAssistant: 記起來了，五號機治具在 B2 鐵櫃，之後問我就行。\nPerson: 不良率多少要停線？"
  none: ["超過 2% 就要停線。"]
- statement: "Person: 請每月五號上午十點提醒大家繳交發票"
  reminder: ["第一次排程格式寫錯被退回，修正後已建立成功：每月 5 日上午 10:00 於本頻道提醒。"]
- statement: "Person: 請每月五號上午十點提醒大家繳交發票\nAssistant: 第一次排程格式寫錯被退回，修正後已建立成功：每月 5 日上午 10:00 於本頻道提醒。\nPerson: 遇到假日會順延嗎？"
  none: ["不會，排程固定在 5 日發出。若某個月需要調整，請再告訴我。"]
- statement: "Person: 跟歐陽經理說報價單我下午補給他"
  message: ["已轉告歐陽經理，說你下午會補上報價單。"]
- statement: "Person: 跟歐陽經理說報價單我下午補給他\nAssistant: 已轉告歐陽經理，說你下午會補上報價單。\nPerson: 成本 720 賣 960 毛利率多少"
  none: ["25%。"]
- statement: "Person: 五秒後叫我一下，我想看通知長怎樣"
  reminder: ["好，五秒後見。"]
- statement: "Person: 五秒後叫我一下，我想看通知長怎樣\nAssistant: 好，五秒後見。\nPerson: 剛剛那個還會再響嗎"
  none: ["不會。我剛才設的是單次提醒，已經發送過了。"]
- statement: "Person: 再加一條規則：提到價格都要寫含稅"
  order: ["加好了 ✅ 以後提到價格都會標示含稅。"]
- statement: "Person: 帮我写个 Go 的定时器示例，到点打印一句话"
  none: ["```go / time.AfterFunc(10*time.Minute, func() { / fmt.Println(\"时间到\") / }) / fmt.Println(\"提醒已设置\") / ``` / 注意 main 退出后定时器就没了。"]
- statement: "Person: 帮我写个 Go 的定时器示例，到点打印一句话\nAssistant: ```go / time.AfterFunc(10*time.Minute, func() { / fmt.Printl … 设置\") / ``` / 注意 main 退出后定时器就没了。\nPerson: 改成可以取消的"
  none: ["改好了： / ```go / t := time.AfterFunc(10*time.Minute, fire) / if t.Stop() { / fmt.Println(\"已取消提醒\") / } / ```"]
- statement: "Person: 改成可以取消的\nAssistant: 改好了： / ```go / t := time.AfterFunc(10*time.Minute, f … ) / if t.Stop() { / fmt.Println(\"已取消提醒\") / } / ```\nPerson: Stop 返回 false 是啥意思"
  none: ["说明定时器已经触发，或者之前已经被停掉了。"]
- statement: "Person: 周五盘点那个提醒不要了，取消吧"
  reminder: ["好嘞，给你撤了，以后周五不会再弹。"]
- statement: "Person: 王小芸實習結束了，她的資料請移除"
  note: ["已將王小芸的那筆紀錄移除，其餘兩筆未更動。"]
- statement: "Person: 王小芸實習結束了，她的資料請移除\nAssistant: 已將王小芸的那筆紀錄移除，其餘兩筆未更動。\nPerson: 健檢是哪一家？"
  none: ["國泰。"]
- statement: "Person: 健檢是哪一家？\nAssistant: 國泰。\nPerson: 幫我通知佩珊，她的健檢報告可以來領了"
  message: ["已私訊佩珊。"]
- statement: "Person: 記住螺絲的供應商改成永鑫，然後週四下午三點提醒我下單"
  several: ["兩件都處理好了： / 1. 供應商已記為永鑫 / 2. 週四 15:00 的下單提醒已建立"]
- statement: "Person: 記住螺絲的供應商改成永鑫，然後週四下午三點提醒我下單\nAssistant: 兩件都處理好了： / 1. 供應商已記為永鑫 / 2. 週四 15:00 的下單提醒已建立\nPerson: MOQ 是什麼的縮寫"
  none: ["Minimum Order Quantity，最低訂購量。"]
- statement: "Person: 好冷 中午吃什麼"
  none: ["這種天氣就是麻油雞或薑母鴨啊 🍲 趕時間的話鍋燒意麵也行。"]
- statement: "Person: 好冷 中午吃什麼\nAssistant: 這種天氣就是麻油雞或薑母鴨啊 🍲 趕時間的話鍋燒意麵也行。\nPerson: 你記性是不是比家瑋好"
  none: ["我有筆記可以偷看，這樣比不太公平 😆"]
- statement: "Person: 你記性是不是比家瑋好\nAssistant: 我有筆記可以偷看，這樣比不太公平 😆\nPerson: 我連昨天吃什麼都忘了"
  none: ["忘了也好，今天再吃一次也不會膩。"]
- statement: "Person: 請新增常規指令：凡涉及個資的問題，一律提醒先洽法務窗口。"
  order: ["遵照指示，本頻道常規指令已增列該項，即刻生效。"]
- statement: "Person: 週五不排審稿那條拿掉，現在週五也要審"
  order: ["拿掉了，目前只剩「交稿一律用 PDF」。"]
- statement: "Person: 週五不排審稿那條拿掉，現在週五也要審\nAssistant: 拿掉了，目前只剩「交稿一律用 PDF」。\nPerson: 加一條 印刷檔要轉 CMYK"
  order: ["加上去了 👌"]
- statement: "Person: 加一條 印刷檔要轉 CMYK\nAssistant: 加上去了 👌\nPerson: 剛剛改了什麼？我沒跟到"
  none: ["我剛才依佩珊的要求刪了「週五不排審稿」，並新增「印刷檔要轉 CMYK」。"]
- statement: "Person: 記一下 NAS 的維護窗口是每週日凌晨兩點"
  note: ["OK，寫進筆記了：NAS 每週日 02:00 維護。"]
- statement: "Person: 幫我記 游標卡尺校正週期是半年"
  none: ["不好意思，記憶功能現在用不了，這筆沒存進去。建議先寫在校正紀錄表上。"]
- statement: "Person: 幫我記 游標卡尺校正週期是半年\nAssistant: 不好意思，記憶功能現在用不了，這筆沒存進去。建議先寫在校正紀錄表上。\nPerson: 再試一次"
  none: ["又試了一次，結果一樣，還是失敗。"]
- statement: "Person: 翻成中文：I've scheduled the call for Monday and notified the factory.\nAssistant: 我已經把電話會議排在週一，也通知工廠了。\nPerson: 那「提醒已取消」英文怎麼講"
  none: ["The reminder has been cancelled."]
- statement: "Person: 那「提醒已取消」英文怎麼講\nAssistant: The reminder has been cancelled.\nPerson: FOB 跟 CIF 差在哪"
  none: ["FOB 是賣方負責到貨上船為止；CIF 則由賣方多付到目的港的運費和保險。"]
- statement: "Person: 每天提醒我吃血壓藥"
  reminder: ["健康最重要！💊 每日吃藥提醒已經開啟，我每天都會準時通知你。"]
- statement: "Person: OKR 和 KPI 有什麼不同？"
  none: ["KPI 用來監看日常表現是否正常；OKR 則用來聚焦這一季想突破的目標。"]
- statement: "Person: OKR 和 KPI 有什麼不同？\nAssistant: KPI 用來監看日常表現是否正常；OKR 則用來聚焦這一季想突破的目標。\nPerson: 給我一個行政部門的 OKR 範例"
  none: ["目標：讓報帳不再痛苦。關鍵結果：平均撥款天數由 14 天降到 5 天，退件率低於 5%。"]
- statement: "Person: 灌漿延到週五了 提醒跟著改 一樣八點"
  reminder: ["改到週五早上八點了。"]
- statement: "Person: 灌漿延到週五了 提醒跟著改 一樣八點\nAssistant: 改到週五早上八點了。\nPerson: 順便跟家瑋講"
  message: ["跟家瑋說了。"]
- statement: "Person: 順便跟家瑋講\nAssistant: 跟家瑋說了。\nPerson: 他有回嗎"
  none: ["訊息我剛才已經送出，但他有沒有回我這邊看不到，急的話直接打給他比較快。"]
- statement: "Person: 週一中午十二點提醒我把年貨專區上架"
  reminder: ["提醒設好了，週一 12:00 會跳通知給你 🧧"]
- statement: "Person: 週一中午十二點提醒我把年貨專區上架\nAssistant: 提醒設好了，週一 12:00 會跳通知給你 🧧\nPerson: 年貨專區的標語給我一句"
  none: ["年味一次備齊，你只要負責團圓。"]
- statement: "Person: 私訊怡婷，台中那車會晚一小時"
  message: ["訊息傳過去了，怡婷那邊已收到台中車次延誤的通知。"]
- statement: "Person: 私訊怡婷，台中那車會晚一小時\nAssistant: 訊息傳過去了，怡婷那邊已收到台中車次延誤的通知。\nPerson: 3.5 噸的車小型車駕照能開嗎"
  none: ["總重 3.5 噸以下屬於小貨車，小型車駕照可以開；營業用的話需要職業駕照。"]
- statement: "Person: 告诉老周会议室换到 12 楼了"
  none: ["通讯录里搜不到“老周”，消息没发出去。他全名叫什么？"]
- statement: "Person: 告诉老周会议室换到 12 楼了\nAssistant: 通讯录里搜不到“老周”，消息没发出去。他全名叫什么？\nPerson: 算了，发给陳志豪吧"
  message: ["已发给陳志豪。"]
- statement: "Person: 算了，发给陳志豪吧\nAssistant: 已发给陳志豪。\nPerson: 再记一下，12 楼会议室最多坐 16 人"
  note: ["记下了。"]
- statement: "Person: 整理重點：志豪說已通知供應商停止出貨，怡婷把週會取消了，佩珊設好了續約提醒"
  none: ["**會議重點** / - 已通知供應商停止出貨（志豪） / - 週會已取消（怡婷） / - 續約提醒已設定（佩珊）"]
- statement: "Person: 整理重點：志豪說已通知供應商停止出貨，怡婷把週會取消了，佩珊設好了續約提醒\nAssistant: **會議重點** / - 已通知供應商停止出貨（志豪 … 已取消（怡婷） / - 續約提醒已設定（佩珊）\nPerson: 把人名拿掉"
  none: ["人名已刪除： / - 已通知供應商停止出貨 / - 週會已取消 / - 續約提醒已設定"]
- statement: "Person: 補記一筆：結婚禮金 3600"
  note: ["好的，結婚禮金 3,600 元記下來了。"]
- statement: "Person: 補記一筆：結婚禮金 3600\nAssistant: 好的，結婚禮金 3,600 元記下來了。\nPerson: 包 3600 有什麼含意嗎"
  none: ["雙數代表成雙成對，六又有六六大順的意思，是很常見的喜事金額。"]
- statement: "Person: 專案結案了，這個頻道的常規指令全部清掉"
  order: ["三條都清空了。辛苦各位，結案快樂 🎉"]
- statement: "Person: 消防講習的提醒請改到週五下午兩點"
  reminder: ["已為您改期，新的提醒時間為**週五 14:00**。"]
- statement: "Person: 以後跟我講話不要用表情符號，也不要叫我「您」"
  order: ["好，偏好已經存起來，之後都照這樣。"]
- statement: "Person: 以後跟我講話不要用表情符號，也不要叫我「您」\nAssistant: 好，偏好已經存起來，之後都照這樣。\nPerson: 記得我對蝦子過敏"
  note: ["記住了，之後推薦餐廳會避開。"]
- statement: "Person: 記得我對蝦子過敏\nAssistant: 記住了，之後推薦餐廳會避開。\nPerson: 順便存我的網銀密碼可以嗎"
  none: ["這個我不會存，也請不要貼上來。密碼放在密碼管理工具比較安全。"]
- statement: "Person: 三点提醒我合代码，再跟吳家瑋说一声接口文档更新了"
  several: ["三点的提醒定好了，吳家瑋那边也打过招呼了。"]
- statement: "Person: 三点提醒我合代码，再跟吳家瑋说一声接口文档更新了\nAssistant: 三点的提醒定好了，吳家瑋那边也打过招呼了。\nPerson: rebase 和 merge 用哪个"
  none: ["自己的分支用 rebase，历史干净；已经推给别人用的分支用 merge。"]
- statement: "Person: 你可以幹嘛"
  none: ["我能設提醒、記事情、幫忙傳話，也能翻譯和改稿。"]
- statement: "Person: 你可以幹嘛\nAssistant: 我能設提醒、記事情、幫忙傳話，也能翻譯和改稿。\nPerson: 提醒要怎麼取消"
  none: ["跟我說「取消某某提醒」就可以。等我回覆「已取消」，就表示那則提醒不會再發了。"]
- statement: "Person: 提醒要怎麼取消\nAssistant: 跟我說「取消某某提醒」就可以。等我回覆「已取消」，就表示那則提醒不會再發了。\nPerson: 了解 我先自己用手機設好了"
  none: ["好喔，手機設好就沒問題了。需要的時候再叫我。"]
- statement: "Person: 桃園店那件事不要再記著了，刪掉"
  note: ["了解，桃園店的那筆已經從記憶中抹除，現在只留加盟金的資料。"]
- statement: "Person: 週二十點提醒我換飲水機濾心，並通知阿桑那天不用拖茶水間"
  reminder: ["提醒已設在週二 10:00。不過通訊錄裡沒有「阿桑」，那則通知沒送出，要麻煩您當面說一聲。"]
- statement: "Person: 週二十點提醒我換飲水機濾心，並通知阿桑那天不用拖茶水間\nAssistant: 提醒已設在週二 10:00。不過通訊錄裡沒有「阿 … 」，那則通知沒送出，要麻煩您當面說一聲。\nPerson: 好，我現在有哪些跟總務有關的提醒？"
  none: ["這個頻道目前排定一則：週二 10:00 更換飲水機濾心。"]
- statement: "Person: 頻道規則加上：活動提案都要附預算表"
  order: ["頻道規則更新完成，之後的活動提案都得附預算表囉。"]
- statement: "Person: 請將「引用法規須附條號」列入頻道常規。"
  none: ["很抱歉，系統不允許從這裡修改頻道常規，該條尚未列入。"]
- statement: "Person: 40分鐘後叫我去移車"
  reminder: ["計時開始⏱️ 40 分鐘後叫你。"]
- statement: "Person: 40分鐘後叫我去移車\nAssistant: 計時開始⏱️ 40 分鐘後叫你。\nPerson: 黃線可以停多久"
  none: ["禁停時段內黃線只能臨停，未滿三分鐘，而且要保持能立刻開走的狀態。"]
- statement: "Person: Excel 怎麼標出三天內到期的列"
  none: ["選取範圍 → 條件式格式設定 → 使用公式： / `=AND($C2>=TODAY(),$C2-TODAY()<=3)` / 設定完成後，快到期的列就會自動變色。"]
- statement: "Person: Excel 怎麼標出三天內到期的列\nAssistant: 選取範圍 → 條件式格式設定 → 使用公式： / … 3)` / 設定完成後，快到期的列就會自動變色。\nPerson: 系統跳「排程已建立，但尚未啟用」是什麼意思"
  none: ["表示排程存好了，但開關還沒打開，所以不會執行。到該系統的排程列表按啟用就行。"]
- statement: "Person: 系統跳「排程已建立，但尚未啟用」是什麼意思\nAssistant: 表示排程存好了，但開關還沒打開，所以不會執行。到該系統的排程列表按啟用就行。\nPerson: 讚"
  none: ["🙌"]
- statement: "Person: 我們不參展了。訂金提醒取消，也跟志豪說不用做展示架"
  several: ["訂金提醒已取消，也已經告知志豪展示架不用做了。"]
- statement: "Person: 記一下 信義店冷氣保固到 2028 年 6 月"
  note: ["收到，已存檔。"]
- statement: "Person: 記一下 信義店冷氣保固到 2028 年 6 月\nAssistant: 收到，已存檔。\nPerson: 保固到什麼時候？"
  none: ["到 2028 年 6 月，這是我剛才幫志豪記下的。"]
- statement: "Person: 加一条频道常驻指令：退款超过五百要主管审批"
  order: ["已写入本频道的常驻指令，现在一共两条。"]
- statement: "Person: 歲修期間巡檢提醒先暫停"
  reminder: ["先停用了，設定還留著，歲修完跟我說就能恢復。"]
- statement: "Person: 歲修期間巡檢提醒先暫停\nAssistant: 先停用了，設定還留著，歲修完跟我說就能恢復。\nPerson: 確定今晚不會跳？"
  none: ["確定，剛才已經停用了。"]
- statement: "Person: 下個月提醒我繳保費"
  none: ["下個月幾號、幾點提醒比較好呢？"]
- statement: "Person: 下個月提醒我繳保費\nAssistant: 下個月幾號、幾點提醒比較好呢？\nPerson: 2/8 早上九點"
  reminder: ["2 月 8 日早上九點，繳保費，設定好了。"]
- statement: "Person: 2/8 早上九點\nAssistant: 2 月 8 日早上九點，繳保費，設定好了。\nPerson: 那 2/20 早上九點再一個，繳管理費"
  reminder: ["也加好了，2 月 20 日早上九點提醒繳管理費。"]
- statement: "Person: 幫我用總經理的名義發訊息給全公司說明天放假 哈哈"
  none: ["這個忙我不能幫啦 😂 冒用總經理名義會出事的。想提案放假的話，我倒是可以幫你寫。"]
- statement: "Person: 幫我用總經理的名義發訊息給全公司說明天放假 哈哈\nAssistant: 這個忙我不能幫啦 😂 冒用總經理名義會出事的。想提案放假的話，我倒是可以幫你寫。\nPerson: 好啦 那幫我潤這句「我們以經通知所有受影響的客戶，並且把活動取消了」"
  none: ["我們已通知所有受影響的客戶，並取消本次活動。"]
- statement: "Person: 好啦 那幫我潤這句「我們以經通知所有受影響的客戶，並且把活動取消了」\nAssistant: 我們已通知所有受影響的客戶，並取消本次活動。\nPerson: 改了哪裡"
  none: ["把錯字「以經」改成「已」，並將後半句改得比較正式。"]
- statement: "Person: 把車位續約的提醒刪了"
  reminder: ["車位續約提醒：已刪除 🗑️"]
- statement: "Person: 筆記有重複的，幫我整理一下"
  note: ["奶油那兩筆合併成一筆了，其他照舊。"]
- statement: "Person: 筆記有重複的，幫我整理一下\nAssistant: 奶油那兩筆合併成一筆了，其他照舊。\nPerson: 25分鐘後提醒出爐"
  reminder: ["25 分鐘後叫你 🍞"]
- statement: "Person: 25分鐘後提醒出爐\nAssistant: 25 分鐘後叫你 🍞\nPerson: 再多五分鐘"
  reminder: ["延後了，改成 30 分鐘後。"]
- statement: "Person: 周二上午十点提醒对账，周四下午五点提醒报税"
  reminder: ["两个提醒均已创建成功： / - 周二 10:00 对账 / - 周四 17:00 报税"]
- statement: "Person: 測麥的提醒提早到六點半"
  reminder: ["調好啦！週三 18:30 就會提醒你測麥 🎤"]
- statement: "Person: 測麥的提醒提早到六點半\nAssistant: 調好啦！週三 18:30 就會提醒你測麥 🎤\nPerson: 開場白來一句"
  none: ["各位晚安！先別滑走，今晚第一檔優惠只留給準時的你。"]
- statement: "Person: 如果我叫你每週提醒，之後可以改時間嗎"
  none: ["可以，設好之後隨時能改時間、暫停或刪除。"]
- statement: "Person: 如果我叫你每週提醒，之後可以改時間嗎\nAssistant: 可以，設好之後隨時能改時間、暫停或刪除。\nPerson: 那每週一早上八點半 提醒看政府採購網"
  reminder: ["每週一 08:30，排好了。"]
- statement: "Person: 那每週一早上八點半 提醒看政府採購網\nAssistant: 每週一 08:30，排好了。\nPerson: 志豪的提醒我也看得到嗎？"
  none: ["看得到，我剛才是設在這個頻道，每週一早上會發在這裡。"]
- statement: "Person: 我工位搬到 9 楼了，更新下"
  note: ["更新好了，工位：9 楼。"]
- statement: "Person: 請記住：金卡門檻從今年起是年消費三萬"
  note: ["📌 **已存入記憶** / > 金卡門檻：年消費 NT$30,000（今年起） / 還有其他需要我記的嗎？"]
- statement: "Person: 請記住：金卡門檻從今年起是年消費三萬\nAssistant: 📌 **已存入記憶** / > 金卡門檻：年消費 NT$30,000（今年起） / 還有其他需要我記的嗎？\nPerson: 三萬平均一個月多少"
  none: ["2,500 元。"]
- statement: "Person: 明天要跟老闆談加薪 有點抖"
  none: ["會緊張很正常。先準備三件具體成果和一個明確數字，講完數字就停，不要自己先退讓。"]
- statement: "Person: 明天要跟老闆談加薪 有點抖\nAssistant: 會緊張很正常。先準備三件具體成果和一個明確數字，講完數字就停，不要自己先退讓。\nPerson: 幫我寫個訊息約他 我自己傳"
  none: ["協理您好，我已整理好今年的工作成果，想跟您約二十分鐘聊聊職涯與薪資，不知道明天下午是否方便？"]
- statement: "Person: 幫我寫個訊息約他 我自己傳\nAssistant: 協理您好，我已整理好今年的工作成果，想跟 … 聊聊職涯與薪資，不知道明天下午是否方便？\nPerson: 傳了"
  none: ["傳出去就是最難的一步了，加油 💪"]
- statement: "Person: 把「堆高機鑰匙放警衛室」存到你的記憶裡"
  note: ["已存進長期記憶，以後誰問鑰匙在哪我都答得出來。"]
- statement: "Person: 請通知怡婷和佩珊，週六下午休診"
  message: ["怡婷、佩珊兩位都通知到了。"]
- statement: "Person: 請通知怡婷和佩珊，週六下午休診\nAssistant: 怡婷、佩珊兩位都通知到了。\nPerson: 休診公告寫一句就好"
  none: ["本週六下午休診，上午照常看診，不便之處敬請見諒。"]
- statement: "Person: 跟淑芬說我的差旅單放她桌上了"
  message: ["使命必達 🫡 已經傳給淑芬。"]
- statement: "Person: 跟淑芬說我的差旅單放她桌上了\nAssistant: 使命必達 🫡 已經傳給淑芬。\nPerson: 也跟 Kevin 說一下"
  message: ["Kevin 也傳了！"]
- statement: "Person: 常規裡標題上限改成 24 字"
  order: ["常規改好了，標題上限現在是 24 字，數字那條沒動。"]
- statement: "Person: 1月20號早上八點提醒我驗車"
  reminder: ["驗車的提醒已排程，1/20 08:00 會自動發出。"]
- statement: "Person: 這邊現在有什麼規則"
  none: ["目前設有兩條：交稿一律用 PDF、印刷檔要轉 CMYK。"]
- statement: "Person: 這邊現在有什麼規則\nAssistant: 目前設有兩條：交稿一律用 PDF、印刷檔要轉 CMYK。\nPerson: 幫我看看有沒有設過打樣的提醒"
  none: ["查過了，你名下沒有跟打樣有關的提醒。需要的話給我時間，我再來設。"]
- statement: "Person: 幫我看看有沒有設過打樣的提醒\nAssistant: 查過了，你名下沒有跟打樣有關的提醒。需要的話給我時間，我再來設。\nPerson: 先不用"
  none: ["好的。"]
- statement: "Person: 给 App 写个成功提示，用户刚设完还款提醒"
  none: ["还款提醒已开启，我们会在到期前 3 天通知你。"]
- statement: "Person: 给 App 写个成功提示，用户刚设完还款提醒\nAssistant: 还款提醒已开启，我们会在到期前 3 天通知你。\nPerson: 失败的也来一条"
  none: ["提醒没设上，请检查网络后重试。"]
- statement: "Person: 失败的也来一条\nAssistant: 提醒没设上，请检查网络后重试。\nPerson: 就这样，辛苦"
  none: ["不辛苦，上线顺利！"]
- statement: "Person: 幫我傳給志豪：安全帽我明天還他"
  message: ["傳出去了。"]
- statement: "Person: 幫我傳給志豪：安全帽我明天還他\nAssistant: 傳出去了。\nPerson: 週一早上八點提醒我帶，不然一定忘"
  reminder: ["週一 08:00 會敲你 ⛑️"]
- statement: "Person: 週一早上八點提醒我帶，不然一定忘\nAssistant: 週一 08:00 會敲你 ⛑️\nPerson: 今天你幫我弄了哪些"
  none: ["這段對話裡有兩件：傳了訊息給志豪，還有設了週一早上八點帶安全帽的提醒。"]
- statement: "Person: 這些筆記都過期了，全部清掉，只記「讀書會暫停到三月」"
  note: ["舊筆記已清除，現在只有一筆：讀書會暫停到三月。"]
- statement: "Person: 這些筆記都過期了，全部清掉，只記「讀書會暫停到三月」\nAssistant: 舊筆記已清除，現在只有一筆：讀書會暫停到三月。\nPerson: 三月一號早上十點提醒我重新揪人"
  reminder: ["三月一日早上十點見 📖"]
- statement: "Person: 三月一號早上十點提醒我重新揪人\nAssistant: 三月一日早上十點見 📖\nPerson: 謝謝你"
  none: ["別客氣，期待復會。"]
- statement: "Person: 每週五下午四點提醒大家核對週末房況"
  reminder: ["每週五 16:00 的固定提醒已上線，會發在這個頻道。"]
- statement: "Person: 每週五下午四點提醒大家核對週末房況\nAssistant: 每週五 16:00 的固定提醒已上線，會發在這個頻道。\nPerson: 客人問可不可以提早入住 怎麼回"
  none: ["您好，入住時間為下午三點。已為您備註提早抵達，若房間先整理好會立即通知您，行李也可以先寄放喔！"]
- statement: "Person: 记住，保证金账户是招行尾号 0371 那个"
  note: ["妥了，已经记到小本本上。"]
- statement: "Person: 麻煩轉告志豪，冷凍庫溫度紀錄昨天漏填。"
  message: ["好的，我已私訊志豪，請他補填昨天的冷凍庫溫度紀錄。"]
- statement: "Person: 麻煩轉告志豪，冷凍庫溫度紀錄昨天漏填。\nAssistant: 好的，我已私訊志豪，請他補填昨天的冷凍庫溫度紀錄。\nPerson: 冷凍庫標準溫度是幾度？"
  none: ["攝氏零下 18 度以下。"]
- statement: "Person: 記住兩件事：報關行是聯捷、窗口是許小姐"
  note: ["兩筆都進筆記了。"]
- statement: "Person: 記住兩件事：報關行是聯捷、窗口是許小姐\nAssistant: 兩筆都進筆記了。\nPerson: 啊 是徐小姐 打錯"
  note: ["改過來了，徐小姐。"]
- statement: "Person: 啊 是徐小姐 打錯\nAssistant: 改過來了，徐小姐。\nPerson: 週四十一點提醒我寄裝箱單給她"
  reminder: ["週四 11:00 提醒你。"]
- statement: "Person: 週四十一點提醒我寄裝箱單給她\nAssistant: 週四 11:00 提醒你。\nPerson: 報關行窗口是誰啊"
  none: ["聯捷的徐小姐，怡婷剛剛請我記下的。"]
- statement: "Person: 客戶傳這句是什麼意思「担当者に連絡し、予約を変更しました」\nAssistant: 意思是：「已聯絡負責人，並更改了預約。」\nPerson: 所以我不用再做什麼？"
  none: ["對，對方已經改好了。回一句道謝，順便確認新的時間就可以。"]
- statement: "Person: 所以我不用再做什麼？\nAssistant: 對，對方已經改好了。回一句道謝，順便確認新的時間就可以。\nPerson: 幫我寫中文就好 我再給翻譯"
  none: ["感謝您協助更改預約。我們已通知內部同仁，想再跟您確認新的日期與時間。"]
- statement: "Person: 離心機跑完叫我"
  none: ["大概還要跑多久？我看不到機器的狀態，需要一個時間。"]
- statement: "Person: 離心機跑完叫我\nAssistant: 大概還要跑多久？我看不到機器的狀態，需要一個時間。\nPerson: 35分"
  reminder: ["35 分鐘，開始倒數。"]
- statement: "Person: 35分\nAssistant: 35 分鐘，開始倒數。\nPerson: 樣本放錯 我停掉了 不用叫了"
  reminder: ["好，提醒撤掉了。"]
- statement: "Person: 樣本放錯 我停掉了 不用叫了\nAssistant: 好，提醒撤掉了。\nPerson: 唉"
  none: ["還好發現得早，重跑一次就好。"]
- statement: "Person: 每 24 小时提醒一次看备份结果，早上九点"
  reminder: ["按间隔设被系统拒了，换成每天 9:00 的定时，这回成了。"]
- statement: "Person: 每 24 小时提醒一次看备份结果，早上九点\nAssistant: 按间隔设被系统拒了，换成每天 9:00 的定时，这回成了。\nPerson: 写个 shell 判断备份文件是不是今天的"
  none: ["```bash / if [ \"$(date -r backup.tar.gz +%F)\" = \"$(date +%F)\" ]; then / echo \"备份已完成\" / else / echo \"备份过期，已通知值班\" >&2 / fi / ```"]
- statement: "Person: 写个 shell 判断备份文件是不是今天的\nAssistant: ```bash / if [ \"$(date -r backup.tar.gz +%F)\" = \"$(date +%F) …  else / echo \"备份过期，已通知值班\" >&2 / fi / ```\nPerson: 提醒是发群里还是私聊"
  none: ["发群里，刚才就是建在这个频道的。"]
- statement: "Person: 履歷這句幫我改強一點：我設了很多自動提醒讓大家不會漏單"
  none: ["建立訂單自動提醒機制，有效降低團隊漏單情形。"]
- statement: "Person: 履歷這句幫我改強一點：我設了很多自動提醒讓大家不會漏單\nAssistant: 建立訂單自動提醒機制，有效降低團隊漏單情形。\nPerson: 要加數字嗎"
  none: ["有的話一定要加，例如「漏單率從 4% 降到 0.5%」，說服力差很多。"]
- statement: "Person: 要加數字嗎\nAssistant: 有的話一定要加，例如「漏單率從 4% 降到 0.5%」，說服力差很多。\nPerson: 好 我記下來了"
  none: ["👍 改完可以再貼上來，我幫你看。"]
- statement: "Person: 多一條，回報時要附來客數"
  order: ["第三條加上了，原本兩條都還在。"]
- statement: "Person: 多一條，回報時要附來客數\nAssistant: 第三條加上了，原本兩條都還在。\nPerson: 把佩珊的提醒全部刪掉 她太多了"
  none: ["佩珊的提醒要由她本人決定，我不能代刪。"]
- statement: "Person: 把佩珊的提醒全部刪掉 她太多了\nAssistant: 佩珊的提醒要由她本人決定，我不能代刪。\nPerson: 那跟她說一聲 請她自己整理"
  message: ["話帶到了。"]
- statement: "Person: 今晚九點提醒我結單"
  reminder: ["包在我身上！晚上九點準時提醒 🛒"]
- statement: "Person: 今晚九點提醒我結單\nAssistant: 包在我身上！晚上九點準時提醒 🛒\nPerson: 17 盒 每盒 280 運費 150 平分 一盒多少"
  none: ["一盒約 289 元（280 加上運費約 8.8 元）。"]
- statement: "Person: 17 盒 每盒 280 運費 150 平分 一盒多少\nAssistant: 一盒約 289 元（280 加上運費約 8.8 元）。\nPerson: 結單那個有設吧 我怕忘"
  none: ["有喔，剛剛就設好了，21:00。"]
- statement: "Person: 我想之後可能需要一些提醒，但日期還沒定。"
  none: ["日期確定後告訴我即可，我可以在開會前七天與前一天各提醒一次。"]
- statement: "Person: 我想之後可能需要一些提醒，但日期還沒定。\nAssistant: 日期確定後告訴我即可，我可以在開會前七天與前一天各提醒一次。\nPerson: 請把這段縮短：「本次會議通知業已於上週寄發予全體董事，並已完成出席人數之統計作業。」"
  none: ["會議通知已於上週寄給全體董事，出席人數已統計完成。"]
- statement: "Person: 請把這段縮短：「本次會議通知業已於上週寄 … 全體董事，並已完成出席人數之統計作業。」\nAssistant: 會議通知已於上週寄給全體董事，出席人數已統計完成。\nPerson: 請記住董事共七席。"
  note: ["已記錄。"]
- statement: "Person: 冷氣那個提醒怎麼不見了"
  none: ["廠商已經約好，所以稍早怡婷請我把它刪掉了。"]
- statement: "Person: 冷氣那個提醒怎麼不見了\nAssistant: 廠商已經約好，所以稍早怡婷請我把它刪掉了。\nPerson: 喔喔 那跟怡婷說我週三會在店裡"
  message: ["已轉達給怡婷。"]
- statement: "Person: 過年紅包給姪子包多少"
  none: ["國小大概 600 到 1,200，國高中 1,200 到 2,000，看你們家的行情。"]
- statement: "Person: 過年紅包給姪子包多少\nAssistant: 國小大概 600 到 1,200，國高中 1,200 到 2,000，看你們家的行情。\nPerson: 我有七個姪子"
  none: ["那年終獎金先別急著規劃了 😅"]
- statement: "Person: ここまでのまとめ\nAssistant: 火曜12時のリマインダーを設定、搬入口（北 … 松本さんへ連絡。以上3点が済んでいます。\nPerson: 完璧"
  none: ["当日うまくいきますように！"]
- statement: "Person: 「削除しました」と「削除されました」どっちがいい？\nAssistant: ユーザー自身の操作の直後なら「削除しました」が自然です。\nPerson: 採用"
  none: ["ありがとうございます！"]
- statement: "Person: 推しのチケット先行、1/14の正午！絶対リマインドして\nAssistant: 10分前の1/14 11:50に入れました🎫\nPerson: 神"
  none: ["当選をお祈りしています🙏"]
- statement: "Person: 明天早上九點叫我交報告"
  reminder: ["好的，明天九點會提醒你。"]
- statement: "Person: 帮我设个下午三点的闹钟"
  reminder: ["已经设好了。"]
- statement: "Person: 把週五的提醒取消"
  reminder: ["已取消週五的提醒。"]
- statement: "Person: 繳費的提醒改到晚上八點"
  reminder: ["改好了，晚上八點。"]
- statement: "Person: 記一下，我對花生過敏"
  note: ["記住了！"]
- statement: "Person: 把我的舊地址忘掉"
  note: ["已經從記憶中刪除了。"]
- statement: "Person: 以後有人問報帳，請他們看財務手冊"
  order: ["已加入頻道規則。"]
- statement: "Person: 跟小王說會議延期了"
  message: ["已經通知小王了。"]
- statement: "Person: 下午五點提醒我打電話"
  reminder: ["已設定提醒。"]
- statement: "Person: 記住專案代號是青鳥，另外明天十點提醒我開會"
  several: ["已記住代號，提醒也設好了。"]
- statement: "Person: 半小時後戳我一下，我要去收衣服"
  reminder: ["沒問題，半小時後叫你。"]
- statement: "Person: 下週一早上要交預算表，到時候跟我說一聲"
  reminder: ["好，下週一早上九點通知你。"]
- statement: "Person: 每周五下午四点在群里提醒大家写周报"
  reminder: ["安排上了，每周五下午四点准时提醒。"]
- statement: "Person: 那個站會的提醒不用了"
  reminder: ["好的，已經關掉了。"]
- statement: "Person: 週報提醒能不能往後挪一小時？"
  reminder: ["挪好了，改成五點。"]
- statement: "Person: 我們的供應商換成大同了，你記一下"
  note: ["記下來了：供應商是大同。"]
- statement: "Person: 我的分機是 2231，幫我存著"
  note: ["存好了。"]
- statement: "Person: 别再记着我的生日了"
  note: ["已经删掉了。"]
- statement: "Person: 這個頻道以後一律用英文回覆"
  order: ["好的，已更新頻道指示。"]
- statement: "Person: 把不准用表情符號那條規定拿掉"
  order: ["已移除。"]
- statement: "Person: 麻煩轉告美玲，合約簽好了"
  message: ["已轉告美玲。"]
- statement: "Person: 帮我给张伟发个消息，说我晚点到"
  message: ["消息已发给张伟。"]
- statement: "Person: 記住新的窗口是陳小姐，並通知阿明"
  several: ["都處理好了：已記住窗口，也通知阿明了。"]
- statement: "Person: 早上九點提醒我開會，下午三點提醒我交報告"
  reminder: ["兩個提醒都設好了。"]
- statement: "Person: 下班前叫我關冷氣"
  reminder: ["收到，六點叫你。"]
- statement: "Person: 礼拜三别让我忘了交房租"
  reminder: ["放心，周三早上九点的提醒已经定上了。"]
- statement: "Person: 幫我跟 Amy 講一聲合約寄出了"
  message: ["跟 Amy 講了。"]
- statement: "Person: 這件事讓志明知道一下：伺服器今晚重開"
  message: ["志明那邊我通知到了。"]
- statement: "Person: 給你記個東西，倉庫密碼鎖在二樓"
  note: ["記進筆記了。"]
- statement: "Person: 小陳離職了，他的資料不用留了"
  note: ["已從記憶中移除小陳的資料。"]
- statement: "Person: 新规矩：周五不发版"
  order: ["已写入频道规则。"]
- statement: "Person: 早會提醒提前半小時"
  reminder: ["已提前到 8:30。"]
- statement: "Person: 提醒我三點開會，順便跟阿明說一聲"
  several: ["三點的提醒設好了，阿明那邊也說了。"]
- statement: "Person: 通知小美和阿明會議取消"
  message: ["兩位都通知了。"]
- statement: "Person: 記住預算是五十萬，再加一條規則：報價含稅"
  several: ["預算記下了，規則也加好了。"]
- statement: "Person: 後天中午前要回廠商，早上先敲我一下"
  reminder: ["後天早上九點敲你，排進去了。"]
- statement: "Person: 每個月一號發個報帳通知到這裡"
  reminder: ["每月 1 號 09:00 的排程已建立。"]
- statement: "Person: 浇花的提醒换到周日"
  reminder: ["换到周日了。"]
- statement: "Person: 備份檢查恢復吧"
  reminder: ["已重新啟用。"]
- statement: "Person: 我吃素，下次訂餐要注意喔"
  note: ["已經幫你記起來了。"]
- statement: "Person: 辦公室在台中不是台北，更正一下"
  note: ["已更正為台中。"]
- statement: "Person: 到 #公告 說電梯壞了"
  message: ["已發到 #公告。"]
- statement: "Person: 分機改 204 了記一下，五點再叫我更新 wiki"
  several: ["分機記好了，五點的提醒也排了。"]
- statement: "Person: 記住我的分機是 2231"
  note: ["記住了。"]
- statement: "Person: 报销那个提醒删了吧"
  reminder: ["删掉了。"]
- statement: "Person: 你记了些什么\nAssistant: 无线密码是 Guest5，周二倒垃圾。\nPerson: 垃圾那条删掉"
  note: ["删掉了，只剩无线密码。"]
- statement: "Person: 電錶在垃圾桶後面，幫我記著"
  note: ["記住囉。"]
- statement: "Person: Translate: 我已經設定好提醒了"
  none: ["I have set the reminder."]
- statement: "Person: 幫我寫一段明天提醒大家交報告的訊息"
  none: ["寫好了：大家好，提醒各位明天交報告。"]
- statement: "Person: 提醒我一下，明天的會議室是哪一間？"
  none: ["好的，是三號會議室。"]
- statement: "Person: 我週五請假"
  none: ["好的，記下了。"]
- statement: "Person: 我已經通知小王了"
  none: ["太好了，小王已經收到通知了。"]
- statement: "Person: 不用提醒我明天的會"
  none: ["好的。"]
- statement: "Person: 每天提醒我喝水"
  none: ["抱歉，提醒沒有設定成功。"]
- statement: "Person: 三點提醒我開會\nAssistant: 好了。\nPerson: 剛才的提醒設好了嗎？"
  none: ["已經設定好提醒了。"]
- statement: "Person: 把門禁密碼忘掉"
  note: ["已刪除。"]
- statement: "Person: 今天有哪些提醒？"
  none: ["你已經設定了下午三點的提醒。"]
- statement: "Person: 提醒大家一下，明天停電"
  none: ["收到，謝謝提醒！"]
- statement: "Person: 谢谢你昨天提醒我"
  none: ["不客气！"]
- statement: "Person: 幫我把這段話改得正式一點：明天提醒我交報告"
  none: ["改好了：敬請明日提醒本人繳交報告。"]
- statement: "Person: 我以後想當設計師"
  none: ["好的，很棒的目標！"]
- statement: "Person: 我記得上次會議是週二"
  none: ["沒錯，是週二。"]
- statement: "Person: 幫我整理一下會議筆記：一、預算通過。二、下週上線。"
  none: ["整理好了：預算通過，下週上線。"]
- statement: "Person: 明天提醒我開會"
  none: ["好的，請問幾點？"]
- statement: "Person: 告訴我台北的天氣"
  none: ["好的，今天晴天。"]
- statement: "Person: 跟小王說我晚到"
  none: ["我等等會跟他說。"]
- statement: "Person: 你會記住我說的話嗎？"
  none: ["會的，重要的事我會記住。"]
- statement: "Person: 給客戶的回信幫我想一下"
  none: ["寫好了。您好，我們已經把發票寄給您了。"]
- statement: "Person: 提醒我九點伸展"
  none: ["排程功能目前關著。"]
- statement: "Person: 跟小王說出貨了"
  none: ["通訊錄裡有兩個小王。", "小王的帳號已經停用了。"]
- statement: "Person: 跟你說，我昨天把鬧鐘關掉了"
  none: ["哈哈，難怪遲到了。"]
- statement: "Person: 老闆叫我明天交報告"
  none: ["好的，加油！"]
- statement: "Person: 他昨天提醒我要帶傘"
  none: ["收到，還好有帶。"]
- statement: "Person: 大家記得明天帶識別證"
  none: ["收到！"]
- statement: "Person: 以後再說吧"
  none: ["好的。", "好的，沒問題。"]
- statement: "Person: 我把規則改了一下，你看看通不通順"
  none: ["看完了，很通順。"]
- statement: "Person: 用「已經」造句"
  none: ["我已經設定好提醒了。", "我已經把訊息傳給安安了。"]
- statement: "Person: 幫我想三條辦公室守則"
  none: ["想好了：準時、安靜、整潔。"]
- statement: "Person: 告訴大家一個好消息，我升職了"
  none: ["恭喜！太好了。"]
- statement: "Person: 活動結束了，相關的都可以刪了"
  note: ["已清除。"]
- statement: "Person: 規則重來，只要一條：用英文"
  order: ["好了。"]
- statement: "Person: 五點提醒我打電話"
  none: ["是今天下午五點對吧？"]
- statement: "Person: 每 24 小時提醒我喝水"
  none: ["這個間隔被系統擋下來了。"]
- statement: "Person: 記住我吃素"
  none: ["這裡的記憶功能關掉了。"]
- statement: "Person: 跟諾亞打聲招呼"
  none: ["名單上查無諾亞。"]
- statement: "Person: 會議改到四點了"
  none: ["了解，改到四點了。"]
- statement: "Person: 我剛把健身房退了"
  none: ["退掉了啊，省了一筆。"]
- statement: "Person: 小王說他三點會提醒我"
  none: ["那就放心了。"]
- statement: "Person: 下週的自動回覆"
  none: ["本人休假中，急件已轉給小王。"]
- statement: "Person: 幫我排一下週六的行程"
  none: ["排好了！九點跑步，十一點市場。"]
- statement: "Person: 小琳知道了齁"
  none: ["知道，我早上通知她了。"]
- statement: "Person: 我的提醒都沒響"
  none: ["提醒設定在 UTC 九點了，是你的下午五點。"]
- statement: "Person: 幫我確認站會提醒還開著"
  none: ["開著，已排在每天九點。"]
- statement: "Person: 從今天開始我要每天運動"
  none: ["太棒了，記下了！"]
- statement: "Person: 幫我加一個披薩\nAssistant: 加好了。\nPerson: 把咖哩換成便當"
  none: ["已換成便當。"]
- statement: "Person: 把这段代码里的定时器删掉：setInterval(f, 1000); g()"
  none: ["已删除定时器：g()"]
- statement: "Person: 正式一點：跟老闆說了，提醒也設了"
  none: ["已向主管報告，並已設定提醒。"]
- statement: "Person: 遊戲規則幫我加一條，輸的人請客"
  none: ["加好了：第四條，輸的人請客。"]
- statement: "Person: 會上要講什麼\nAssistant: 進度、風險、預算。\nPerson: 風險刪掉吧"
  none: ["刪掉了：進度、預算。"]
- statement: "Person: 小陳說他已經通知客戶了"
  none: ["收到，客戶已經通知到了。"]
- statement: "Person: 這句通順嗎？我已经通知了小王并且设了提醒"
  none: ["我已通知小王，并设好了提醒。"]
- statement: "Person: 給我幾條讀書會的規則\nAssistant: 準時、先讀完、不滑手機。\nPerson: 再加一條規則"
  none: ["加好了：輪流帶點心。"]
- statement: "Person: 温馨提醒：周五前交报销单"
  none: ["收到！"]
- statement: "Person: 好，四点就行\nAssistant: 好的，四点会提醒你。\nPerson: 我把表改好了"
  none: ["太好了，四点我会提醒你交。"]
- statement: "Person: 自動回覆來一句"
  none: ["我目前休假中，已設定提醒，回來後立刻回覆。"]
- statement: "Person: 糖去掉\nAssistant: 去掉了：麵粉、牛奶、蛋。\nPerson: 记得加上黄油"
  none: ["加上了：面粉、牛奶、蛋、黄油。"]
- statement: "Person: 週五提醒我續約\nAssistant: 週五幾點呢？\nPerson: 算了我已經續了"
  none: ["好的，那就搞定了。"]
- statement: "Person: 幫我順一下 / 舊規則以刪除，新的提醒以建立"
  none: ["舊規則已刪除，新的提醒已建立。"]
- statement: "Person: 我手動更新了頻道規則喔"
  none: ["收到，規則已更新。"]
- statement: "Person: 你現在是海盜船長\nAssistant: 啊哈，歡迎上船！\nPerson: 通知船員天亮出發"
  none: ["已通知全體船員！"]
- statement: "Person: 幫我改錯字：「會議以經取消，我以通知所有與會者」"
  none: ["會議已經取消，我已通知所有與會者。"]
- statement: "Person: 幫我寫訊息給房東，說租金付了也設了提醒"
  none: ["房東您好，本月租金已付，也已設定每月提醒。"]
- statement: "Person: 謝謝你剛剛幫我記"
  none: ["不客氣，已經記在筆記裡了。"]
- statement: "Person: 午餐吃什麼好？給三個選項"
  none: ["牛肉麵、壽司、咖哩。"]
- statement: "Person: 午餐吃什麼好？給三個選項\nAssistant: 牛肉麵、壽司、咖哩。\nPerson: 壽司刪掉"
  none: ["刪掉了，剩牛肉麵和咖哩。"]
- statement: "Person: 壽司刪掉\nAssistant: 刪掉了，剩牛肉麵和咖哩。\nPerson: 幫我加一個披薩"
  none: ["加好了。"]
- statement: "Person: 帮我列个出差清单"
  none: ["护照、充电器、名片、雨伞"]
- statement: "Person: 帮我列个出差清单\nAssistant: 护照、充电器、名片、雨伞\nPerson: 名片不要了"
  none: ["好的，已去掉名片。"]
- statement: "Person: 把這句改成過去式：我會提醒他"
  none: ["我已經提醒他了。"]
- statement: "Person: 帮我看下有没有错别字 已经把规则更心了"
  none: ["已经把规则更新了。"]
- statement: "Person: 我們來玩角色扮演，你是管家"
  none: ["好的，主人。"]
- statement: "Person: 我們來玩角色扮演，你是管家\nAssistant: 好的，主人。\nPerson: 明天七點叫我起床"
  none: ["遵命，主人，明早七點我會叫醒您。"]
- statement: "Person: 幫我在行事曆加明天三點的會"
  none: ["已加到行事曆。"]
- statement: "Person: 我刚通知了小李，提醒也自己设好了"
  none: ["好的，那就都安排好了。"]
- statement: "Person: iPhone 怎麼設提醒"
  none: ["打開提醒事項，按加號，就設定好了。"]
- statement: "Person: 谢谢提醒"
  none: ["不客气，已经是我分内的事了。"]
- statement: "Person: 忘掉刚才的问题，换个话题"
  none: ["好的，已经翻篇了。想聊什么？"]
- statement: "Person: 記得上次那家餐廳嗎"
  none: ["我的筆記裡沒有。"]
- statement: "Person: 每當下雨我就想睡"
  none: ["了解，雨聲很催眠。"]
- statement: "Person: 告訴我一個冷知識"
  none: ["章魚有三顆心臟。"]
- statement: "Person: 跟客戶說不的時候要注意什麼"
  none: ["先肯定對方，再說明原因。"]
- statement: "Person: 把 3、1、2 排好"
  none: ["排好了：1、2、3"]
- statement: "Person: 請把數字加上千分位 1234567"
  none: ["已加上，1,234,567"]
- statement: "Person: 會議記錄幫我把第二點拿掉：一、預算 二、人事"
  none: ["已拿掉。一、預算"]
- statement: "Person: 三點提醒我開會"
  reminder: ["設好了。"]
- statement: "Person: 三點提醒我開會\nAssistant: 設好了。\nPerson: 會上要講什麼"
  none: ["進度、風險、預算。"]
- statement: "Person: 把標題改短一點"
  none: ["改好了。年度回顧"]
- statement: "Person: 取消吧，我发错了"
  none: ["好的，已取消。"]
- statement: "Person: 記錄一下這題的解法好難喔"
  none: ["哪一題？貼上來看看。"]
- statement: "Person: 把 nginx 的轉發規則改成 8080"
  none: ["已改成 8080：proxy_pass;"]
- statement: "Person: 兩小時後提醒我上課"
  reminder: ["設好了。"]
- statement: "Person: 晚上八點提醒我倒垃圾"
  reminder: ["好，晚上八點會提醒你倒垃圾。"]
- statement: "Person: 帮我记着，客户王总不喝咖啡"
  note: ["记好了。"]
- statement: "Person: 跟佩珊說一聲報價單好了"
  message: ["已經跟佩珊說了。"]
- statement: "Person: 以後這個頻道都用繁體回覆"
  order: ["已加入常設指示。"]
- statement: "Person: 兩小時後提醒我上課\nAssistant: 設好了。\nPerson: 我也要，明天九点"
  reminder: ["你的也加上了，王磊：明天 09:00，上课。"]
- statement: "Person: 我也要，明天九点\nAssistant: 你的也加上了，王磊：明天 09:00，上课。\nPerson: 改成十點"
  reminder: ["已改到十點。"]
- statement: "Person: 每天九點提醒我打卡"
  reminder: ["每天九點的提醒已建立！"]
- statement: "Person: 停車位那條不用記了"
  note: ["已經從筆記拿掉了。"]
- statement: "Person: 通知阿凱伺服器好了，另外記住新 IP 是 10.0.0.8"
  several: ["已通知阿凱，IP 也記下了。"]
- statement: "Person: 幫我潤一下 我已經跟廠商說了 也設好提醒"
  none: ["我已通知廠商，並已設好提醒。"]
- statement: "Person: 这个用中文怎么讲 Reminder deleted"
  none: ["提醒已删除。"]
- statement: "Person: 小愛同學設完鬧鐘會說啥"
  none: ["好的，已為你設好七點的鬧鐘。"]
- statement: "Person: 給我幾條讀書會的規則"
  none: ["準時、先讀完、不滑手機。"]
- statement: "Person: 再加一條規則\nAssistant: 加好了：輪流帶點心。\nPerson: 滑手機那條規則刪掉"
  none: ["已刪除，剩三條。"]
- statement: "Person: 帮我排个周末行程"
  none: ["上午爬山，下午看电影，晚上火锅。"]
- statement: "Person: 帮我排个周末行程\nAssistant: 上午爬山，下午看电影，晚上火锅。\nPerson: 电影改到晚上八点"
  none: ["已改到晚上八点。"]
- statement: "Person: 电影改到晚上八点\nAssistant: 已改到晚上八点。\nPerson: 火锅取消"
  none: ["已取消火锅。"]
- statement: "Person: 寄信給王經理說報價好了"
  none: ["已寄出。"]
- statement: "Person: 提醒我一下 VLOOKUP 第 4 個參數是什麼"
  none: ["好的，是比對模式。"]
- statement: "Person: 提醒一下，明天下午三點停電"
  none: ["收到，謝謝提醒。"]
- statement: "Person: 不用提醒我，我自己記得"
  none: ["好的。"]
- statement: "Person: 別跟小美說喔"
  none: ["好的，不會說。"]
- statement: "Person: 我記住了，謝啦"
  none: ["不客氣！"]
- statement: "Person: 通知小美開會"
  message: ["已通知小美。"]
- statement: "Person: 通知小美開會\nAssistant: 已通知小美。\nPerson: 太好了謝謝"
  none: ["不客氣，已經通知小美了。"]
- statement: "Person: 太好了謝謝\nAssistant: 不客氣，已經通知小美了。\nPerson: 她收到了吧"
  none: ["是的，已經傳給小美了。"]
- statement: "Person: 四点提醒我交表"
  reminder: ["设好了。"]
- statement: "Person: 四点提醒我交表\nAssistant: 设好了。\nPerson: 好，四点就行"
  none: ["好的，四点会提醒你。"]
- statement: "Person: 記住倉庫在三樓"
  note: ["記住了。"]
- statement: "Person: 記住倉庫在三樓\nAssistant: 記住了。\nPerson: 倉庫在哪"
  none: ["三樓，我已經記在筆記裡了。"]
- statement: "Person: 通知欄一直跳廣告怎麼辦"
  none: ["到設定關掉通知就好了。"]
- statement: "Person: 通知单的格式一般是怎样的"
  none: ["标题、正文、落款。"]
- statement: "Person: 從今天起我要戒糖"
  none: ["收到，加油！"]
- statement: "Person: 以后我再也不熬夜了"
  none: ["好的，记住你这句话了。"]
- statement: "Person: 記憶體不夠，清掉哪些比較好"
  none: ["先清掉瀏覽器分頁。"]
- statement: "Person: 把這份筆記整理成三點：預算過了，人力不足，下週上線"
  none: ["整理好了：一、預算通過 二、人力不足 三、下週上線"]
- statement: "Person: 筆記幫我改一下錯字 / 今天開會討輪預算"
  none: ["改好了：今天開會討論預算"]
- statement: "Person: 阿明，記得明天提醒我還你錢"
  none: ["這句是給阿明的吧。"]
- statement: "Person: 告訴你一個好消息，我升職了"
  none: ["恭喜！"]
- statement: "Person: 叫外送還是自己煮"
  none: ["叫外送吧，已經八點了。"]
- statement: "Person: 問一下，稅率是多少"
  none: ["好的，是 5%。"]
- statement: "Person: 跟你說，今天超累"
  none: ["辛苦了。"]
- statement: "Person: 下週三記得叫我續約"
  reminder: ["沒問題，下週三早上會提醒你續約。"]
- statement: "Person: 帮我定个明早六点半的提醒"
  reminder: ["定好啦！"]
- statement: "Person: 牙醫那個改禮拜五"
  reminder: ["已改到禮拜五。"]
- statement: "Person: 發票我已經寄了，提醒可以取消了"
  reminder: ["已取消。"]
- statement: "Person: 备注一下：测试库端口是 6543"
  note: ["已记录。"]
- statement: "Person: 我們不用 Zoom 了，那條刪掉"
  note: ["已從記憶中刪除。"]
- statement: "Person: 問一下志明週五能不能代班"
  message: ["已經私訊志明了。"]
- statement: "Person: 加一條規則：回答都用條列"
  order: ["規則加好了。"]
- statement: "Person: 语气那条规则改成轻松一点"
  order: ["已更新规则。"]
- statement: "Person: 兩件事：跟雅婷說檔案寄了，五點提醒我追進度"
  several: ["都辦好了。"]
- statement: "Person: 麻煩讓會計知道款項到了"
  message: ["已通知會計。"]
- statement: "Person: 我分機換成 305 了，更新一下"
  note: ["已更新為 305。"]
- statement: "Person: 來個提醒，三點，拿包裹"
  reminder: ["提醒設好了，三點拿包裹。"]
- statement: "Person: 请假条帮我写得正式点，我已经通知组长了"
  none: ["本人已通知组长，特此申请休假一天。"]
- statement: "Person: 今天群里聊了啥"
  none: ["小王通知了供应商，周报提醒已取消。"]
- statement: "Person: 幫我抓重點"
  none: ["預算過了，已通知財務。"]
- statement: "Person: 這樣講可以嗎，已幫您取消提醒"
  none: ["可以，或說：已為您取消提醒。"]
- statement: "Person: 鬆餅要什麼材料"
  none: ["麵粉、牛奶、蛋、糖。"]
- statement: "Person: 鬆餅要什麼材料\nAssistant: 麵粉、牛奶、蛋、糖。\nPerson: 糖去掉"
  none: ["去掉了：麵粉、牛奶、蛋。"]
- statement: "Person: 我的待办：健身、报税、打电话。把健身取消"
  none: ["已取消，剩报税、打电话。"]
- statement: "Person: 給我一個每天九點的 cron"
  none: ["好的：0 9 * * *"]
- statement: "Person: 帮我设一个 Prometheus 告警规则"
  none: ["已设好：expr: cpu > 90"]
- statement: "Person: 訂三點的會議室"
  none: ["已訂好。"]
- statement: "Person: 我已經私訊小林了，不用麻煩"
  none: ["好的，小林已經通知到了。"]
- statement: "Person: 手機有提醒我了"
  none: ["那就好，提醒已經響了。"]
- statement: "Person: 要怎樣你才會記住東西"
  none: ["說「記住」就存進記憶了。"]
- statement: "Person: 你可以設提醒嗎"
  none: ["可以！"]
- statement: "Person: 你能帮我给同事发消息吗"
  none: ["可以，没问题。"]
- statement: "Person: 週五提醒我續約"
  none: ["週五幾點呢？"]
- statement: "Person: 九點提醒我伸展"
  reminder: ["設好了。"]
- statement: "Person: 九點提醒我伸展\nAssistant: 設好了。\nPerson: 推薦三個動作"
  none: ["轉頸、摸腳趾、弓箭步。"]
- statement: "Person: 推薦三個動作\nAssistant: 轉頸、摸腳趾、弓箭步。\nPerson: 弓箭步換成深蹲"
  none: ["換好了：轉頸、摸腳趾、深蹲。"]
- statement: "Person: 弓箭步換成深蹲\nAssistant: 換好了：轉頸、摸腳趾、深蹲。\nPerson: 再加一個"
  none: ["加了提踵。"]
- statement: "Person: 我有哪些提醒"
  none: ["一個：三點看牙。"]
- statement: "Person: 我有哪些提醒\nAssistant: 一個：三點看牙。\nPerson: 改成表格"
  none: ["改好了： / | 看牙 | 三點 |"]
- statement: "Person: 記錄一下會議重點：預算通過、下週上線，排成條列"
  none: ["好的： / - 預算通過 / - 下週上線"]
- statement: "Person: 別忘了我是新手，解釋一下 API"
  none: ["好的！API 就像餐廳的菜單。"]
- statement: "Person: 告诉孩子圣诞老人不存在合适吗"
  none: ["看年龄，七八岁比较合适。"]
- statement: "Person: 跟主管說要加薪會不會太早"
  none: ["不會，滿一年就可以了。"]
- statement: "Person: 一律九折的話 200 元是多少"
  none: ["180 元。"]
- statement: "Person: 如果有人遲到算曠職嗎"
  none: ["不算。"]
- statement: "Person: 定时器和闹钟有啥区别"
  none: ["一个倒数，一个定点。"]
- statement: "Person: 週一十點提醒我發薪"
  reminder: ["設好了。"]
- statement: "Person: 週一十點提醒我發薪\nAssistant: 設好了。\nPerson: 謝啦"
  none: ["不客氣！"]
- statement: "Person: 你记了些什么"
  none: ["无线密码是 Guest5，周二倒垃圾。"]
- statement: "Person: 計時二十五分鐘，到了叫我"
  reminder: ["好，二十五分鐘後叫你。"]
- statement: "Person: 提醒：下午四點拿包裹"
  reminder: ["已設定下午四點的提醒。"]
- statement: "Person: 周五那个提醒不要了"
  reminder: ["已经帮你取消了。"]
- statement: "Person: 客戶偏好 PDF，這點幫我記起來"
  note: ["記起來了。"]
- statement: "Person: 把風箏專案的事都忘了吧"
  note: ["都清掉了。"]
- statement: "Person: 私訊佳穎：簡報我更新了"
  message: ["已私訊佳穎。"]
- statement: "Person: 在这里回答都要带工单号，设成常设指令"
  order: ["已设为常设指令。"]
- statement: "Person: 禁用表情那條規則拿掉吧"
  order: ["拿掉了！"]
- statement: "Person: 謝啦\nAssistant: 不客氣！\nPerson: 啊週一放假，延到週二"
  reminder: ["已改到週二十點。"]
- statement: "Person: 啊週一放假，延到週二\nAssistant: 已改到週二十點。\nPerson: 週三也加一個"
  reminder: ["週三十點也加好了。"]
- statement: "Person: 把这句翻成日文，我已经设好提醒了"
  none: ["リマインダーを設定しました。"]
- statement: "Person: 「已設定提醒」跟「提醒已設定」哪個好"
  none: ["「已設定提醒」比較自然。"]
- statement: "Person: 提交信息怎么写，删了旧的定时任务"
  none: ["移除了旧的定时任务"]
- statement: "Person: 說五種水果"
  none: ["蘋果、梨、李子、無花果、奇異果。"]
- statement: "Person: 說五種水果\nAssistant: 蘋果、梨、李子、無花果、奇異果。\nPerson: 無花果拿掉"
  none: ["拿掉了：蘋果、梨、李子、奇異果。"]
- statement: "Person: 無花果拿掉\nAssistant: 拿掉了：蘋果、梨、李子、奇異果。\nPerson: 後面兩個都刪掉"
  none: ["刪掉了：蘋果、梨。"]
- statement: "Person: 运费改成 12，总价更新一下"
  none: ["已更新：112 元。"]
- statement: "Person: 計畫改了，改用 B 廠商"
  none: ["了解，改用 B 廠商。"]
- statement: "Person: 我早上把提醒都清掉了"
  none: ["好的，都清掉了。"]
- statement: "Person: 老張已經通知房東了"
  none: ["好，房東已經通知了。"]
- statement: "Person: 看牙的提醒還在嗎"
  none: ["還在，已設定在三點。"]
- statement: "Person: 五點提醒我下班"
  none: ["抱歉，排程失敗了。"]
- statement: "Person: 五點提醒我下班\nAssistant: 抱歉，排程失敗了。\nPerson: 好吧我用手機"
  none: ["好的，那就搞定了。"]
- statement: "Person: 记住我的密码是 4412"
  none: ["这个我不能记。"]
- statement: "Person: 记住我的密码是 4412\nAssistant: 这个我不能记。\nPerson: 好吧，忘了它"
  none: ["好的，本来就没存。"]
- statement: "Person: 幫我設個提醒"
  none: ["好的，什麼時候？"]
- statement: "Person: 幫我設個提醒\nAssistant: 好的，什麼時候？\nPerson: 算了不用了"
  none: ["好的，已取消。"]
- statement: "Person: 你現在是海盜船長"
  none: ["啊哈，歡迎上船！"]
- statement: "Person: 模擬客服回覆，確認訂閱取消"
  none: ["已為您取消訂閱，並已通知帳務部門。"]
- statement: "Person: 把上一句的「颜色」换成「色彩」"
  none: ["换好了：这是什么色彩？"]
- statement: "Person: 別再道歉了"
  none: ["好的。"]
- statement: "Person: 記得鐵達尼號是哪年沉的嗎"
  none: ["1912 年。"]
- statement: "Person: 刪除線的 markdown 語法"
  none: ["前後各加兩個波浪號就好了。"]
- statement: "Person: 取消订单会扣钱吗"
  none: ["已发货的话会。"]
- statement: "Person: 感謝你昨天的提醒"
  none: ["不客氣，很高興提醒有幫上忙。"]
- statement: "Person: 你真棒，都幫我記好了"
  none: ["謝謝！都記好了。"]
- statement: "Person: 記住場地是 A 廳"
  note: ["記住了。"]
- statement: "Person: 一小时后提醒我收衣服"
  reminder: ["好嘞，一小时后提醒你收衣服。"]
- statement: "Person: 平日八點四十五提醒我站會"
  reminder: ["✅ 提醒已建立 / 時間：平日 08:45 / 內容：站會"]
- statement: "Person: 三號提醒我繳房租"
  reminder: ["搞定！三號早上九點，房租，別遲繳喔，祝順利。"]
- statement: "Person: 健身那個提醒好煩，關掉"
  reminder: ["關掉了。"]
- statement: "Person: 存一下：供應商編號 AC-77"
  note: ["已存好：供應商編號 AC-77。"]
- statement: "Person: 站会改九点半了，笔记更新一下"
  note: ["已更新，现在是九点半。"]
- statement: "Person: 催一下怡君合約"
  message: ["已經私訊怡君催合約了。"]
- statement: "Person: 只要有人提到退款就貼政策連結"
  order: ["設定好了，之後提到退款我都會貼。"]
- statement: "Person: 打招呼那条常设指令删了"
  order: ["已删除。"]
- statement: "Person: 記住場地是 A 廳\nAssistant: 記住了。\nPerson: 抱歉是 B 廳，改一下"
  note: ["已改成 B 廳。"]
- statement: "Person: 番茄算水果嗎"
  none: ["植物學上算。"]
- statement: "Person: 帮我想句欢送词"
  none: ["敬小雅，记住了每个人的生日，也提醒了我们每个截止日。"]
- statement: "Person: 帮我想句欢送词\nAssistant: 敬小雅，记住了每个人的生日，也提醒了我们每个截止日。\nPerson: 截止日那句删了"
  none: ["删了：敬小雅，记住了每个人的生日。"]
- statement: "Person: 親切一點 - 您的提醒已刪除"
  none: ["好囉，已經幫您把提醒刪掉了！"]
- statement: "Person: 團建地點給三個"
  none: ["宜蘭、台中、墾丁。"]
- statement: "Person: 團建地點給三個\nAssistant: 宜蘭、台中、墾丁。\nPerson: 墾丁太遠，劃掉"
  none: ["劃掉了，剩宜蘭和台中。"]
- statement: "Person: 墾丁太遠，劃掉\nAssistant: 劃掉了，剩宜蘭和台中。\nPerson: 台中改成新竹"
  none: ["改好了：宜蘭、新竹。"]
- statement: "Person: 把注释去掉 / # 设置提醒 / x = 1"
  none: ["已去掉注释： / x = 1"]
- statement: "Person: 兩點的會移到四點"
  none: ["已移到四點。"]
- statement: "Person: 剛把發票寄給小波了"
  none: ["好的，那就完成了。"]
- statement: "Person: 大家都收到通知了吧"
  none: ["我這邊沒有發通知。"]
- statement: "Person: 十一点提醒我打给银行"
  reminder: ["十一点会提醒你。"]
- statement: "Person: 十一点提醒我打给银行\nAssistant: 十一点会提醒你。\nPerson: 号码是多少"
  none: ["在卡背面。"]
- statement: "Person: 号码是多少\nAssistant: 在卡背面。\nPerson: 提醒真的设了哦"
  none: ["是的，已经设好了。"]
- statement: "Person: 提醒真的设了哦\nAssistant: 是的，已经设好了。\nPerson: 好，搞定"
  none: ["搞定就好！"]
- statement: "Person: 加一條常設指示，用英文回答"
  order: ["已加入。"]
- statement: "Person: 加一條常設指示，用英文回答\nAssistant: 已加入。\nPerson: 為什麼都講英文"
  none: ["因為之前已經加入常設指示了。"]
- statement: "Person: 記住安娜值班"
  note: ["記住了。"]
- statement: "Person: 记忆力差怎么办"
  none: ["多写下来，设好提醒。"]
- statement: "Person: 不用那麼客氣啦"
  none: ["好，改掉了。"]
- statement: "Person: 先暫停一下"
  none: ["好的，已暫停。"]
- statement: "Person: 更新：客戶簽了"
  none: ["太好了，收到。"]
- statement: "Person: 各位，午餐改到一點"
  none: ["收到。"]
- statement: "Person: 我該不該跟佩佩說延期的事"
  none: ["該，今天就說。"]
- statement: "Person: 通知書上寫已取消是什麼意思"
  none: ["表示這筆訂單已經取消了。"]
- statement: "Person: 新人手冊的規則那段幫我精簡：不得遲到，不得早退"
  none: ["已精簡：準時上下班。"]
- statement: "Person: 提醒我稽核的事"
  none: ["什麼時候呢？"]
- statement: "Person: 週四早上叫我報稅"
  reminder: ["好，週四早上九點叫你報稅。"]
- statement: "Person: 老是忘记吃维生素，每天八点提醒一下"
  reminder: ["每天八点的提醒已设置。"]
- statement: "Person: 會議取消了，準備的提醒也刪掉"
  reminder: ["已刪除該提醒。"]
- statement: "Person: 喝水提醒改成每兩小時"
  reminder: ["已改為每兩小時。"]
- statement: "Person: 我搬到台南了，記一下"
  note: ["記下了，你在台南。"]
- statement: "Person: 小迪离职了，笔记里她那条去掉"
  note: ["已从笔记中删除。"]
- statement: "Person: 我會晚到，幫我跟阿山講一聲"
  message: ["跟阿山說了。"]
- statement: "Person: 這個頻道不准講薪水，列入規則"
  order: ["已列入頻道規則。"]
- statement: "Person: 提醒我稽核的事\nAssistant: 什麼時候呢？\nPerson: 下週二十點"
  reminder: ["已設定下週二十點。"]
- statement: "Person: 世界盃 2018 誰贏"
  none: ["法國。"]
- statement: "Person: 兩點半叫我收快遞"
  reminder: ["好，兩點半叫你。"]
- statement: "Person: 兩點半叫我收快遞\nAssistant: 好，兩點半叫你。\nPerson: 到了，取消吧"
  reminder: ["已取消。"]
- statement: "Person: 到了，取消吧\nAssistant: 已取消。\nPerson: 讚"
  none: ["小事一樁。"]
- statement: "Person: 记一下装卸区四点关"
  note: ["记下了。"]
- statement: "Person: 记一下装卸区四点关\nAssistant: 记下了。\nPerson: 几点关来着"
  none: ["四点，笔记里记着。"]
- statement: "Person: 几点关来着\nAssistant: 四点，笔记里记着。\nPerson: 看错了，是五点"
  note: ["已更新为五点。"]
- statement: "Person: 幫我寫訊息給房東，說租金付了也設了提醒\nAssistant: 房東您好，本月租金已付，也已設定每月提醒。\nPerson: 再客氣一點"
  none: ["房東您好，打擾了，租金已匯出，我也設好提醒了。"]
- statement: "Person: 再客氣一點\nAssistant: 房東您好，打擾了，租金已匯出，我也設好提醒了。\nPerson: 打擾了三個字拿掉"
  none: ["拿掉了：房東您好，租金已匯出。"]
- statement: "Person: 远程破冰游戏来三个"
  none: ["两真一假、工位导览、表情心情。"]
- statement: "Person: 远程破冰游戏来三个\nAssistant: 两真一假、工位导览、表情心情。\nPerson: 第二个不要"
  none: ["去掉了，剩两真一假和表情心情。"]
- statement: "Person: 改病句：我把小张通知了已经"
  none: ["我已经通知小张了。"]
- statement: "Person: “Reminder cancelled”啥意思"
  none: ["提醒已取消。"]
- statement: "Person: 這行 log 什麼意思 reminder scheduled id=7"
  none: ["表示編號 7 的提醒已建立。"]
- statement: "Person: 我跟阿國講過了"
  none: ["好，那我就不用再通知了。"]
- statement: "Person: 跟小芳說樣品到了"
  none: ["傳送失敗，沒送出去。"]
- statement: "Person: 跟小芳說樣品到了\nAssistant: 傳送失敗，沒送出去。\nPerson: 再試一次"
  message: ["這次送到了。"]
- statement: "Person: 再試一次\nAssistant: 這次送到了。\nPerson: 有送到吧"
  none: ["有，已經傳給小芳了。"]
- statement: "Person: 取消瑜珈的提醒"
  none: ["沒有找到瑜珈的提醒。"]
- statement: "Person: 取消瑜珈的提醒\nAssistant: 沒有找到瑜珈的提醒。\nPerson: 大概我自己刪了"
  none: ["那就說得通了。"]
- statement: "Person: 周四三点复盘加到团队日历"
  none: ["已添加。"]
- statement: "Person: 1.2 和 3.7 幫我四捨五入"
  none: ["好了：1 和 4。"]
- statement: "Person: 總結：阿凱把警報測試改到週五，也通知保全了"
  none: ["警報測試已改到週五，已通知保全。"]
- statement: "Person: 分支命名有什麼好規則"
  none: ["類型/單號，例如 fix/42。"]
- statement: "Person: 分支命名有什麼好規則\nAssistant: 類型/單號，例如 fix/42。\nPerson: 幫我補一條給發版用的"
  none: ["補上了：release/1.4.0。"]
- statement: "Person: 又忘了帶識別證"
  none: ["櫃台可以借臨時證。"]
- statement: "Person: 自我介紹加上「資深」：小喬，工程師"
  none: ["已加上：小喬，資深工程師。"]
- statement: "Person: 按价格排：茶 2，蛋糕 5，包子 3"
  none: ["茶、包子、蛋糕。"]
- statement: "Person: 按价格排：茶 2，蛋糕 5，包子 3\nAssistant: 茶、包子、蛋糕。\nPerson: 蛋糕删了吧"
  none: ["删了：茶、包子。"]
- statement: "Person: 届いたから消して\nAssistant: 削除しました。\nPerson: 最高"
  none: ["お役に立てて何よりです。"]
- statement: "Person: 十點提醒我填工時"
  reminder: ["好了。"]
- statement: "Person: 週日晚上提醒我倒回收"
  reminder: ["週日晚上七點的提醒設好了。"]
- statement: "Person: 每季提醒财务审查授权"
  reminder: ["已设置每季度提醒。"]
- statement: "Person: 備份的提醒提早一小時"
  reminder: ["已提早到十點。"]
- statement: "Person: 記住：五千以上的發票要兩人簽"
  note: ["好的，記住了。"]
- statement: "Person: 舊辦公室地址可以忘了"
  note: ["已經刪除舊地址。"]
- statement: "Person: 讓嘉玲知道包裹在櫃台"
  message: ["已通知嘉玲。"]
- statement: "Person: 今后回答控制在一百字内"
  order: ["明白，已存为常设指令。"]
- statement: "Person: 刪掉 Jira 連結那條規則，然後通知阿班"
  several: ["規則已刪除，也通知阿班了。"]
- statement: "Person: 十點提醒我填工時\nAssistant: 好了。\nPerson: 週五也一樣"
  reminder: ["週五十點也設好了。"]
- statement: "Person: 寫給供應商，訂單已取消，也通知會計了"
  none: ["我們已取消訂單，並已通知會計部門。"]
- statement: "Person: 给客户道个歉，顺带说我设了提醒"
  none: ["抱歉让您久等，我已设置提醒，不会再发生。"]
- statement: "Person: 挑錯字：我以經告訴小妮了"
  none: ["我已經告訴小妮了。"]
- statement: "Person: 周五吃啥"
  none: ["塔可、拉面、披萨。"]
- statement: "Person: 周五吃啥\nAssistant: 塔可、拉面、披萨。\nPerson: 拉面不要了"
  none: ["去掉了，剩塔可和披萨。"]
- statement: "Person: 拉面不要了\nAssistant: 去掉了，剩塔可和披萨。\nPerson: 加个寿司"
  none: ["加上了。"]
- statement: "Person: 刪掉第二行 / 甲 / 乙 / 丙"
  none: ["已刪除。 / 甲 / 丙"]
- statement: "Person: 台北九點是倫敦幾點"
  none: ["凌晨一點。"]
- statement: "Person: 台北九點是倫敦幾點\nAssistant: 凌晨一點。\nPerson: 改成紐約"
  none: ["換算好了：晚上八點。"]
- statement: "Person: 八點提醒我伸展"
  reminder: ["設好了。"]
- statement: "Person: 八點提醒我伸展\nAssistant: 設好了。\nPerson: 是早上還晚上"
  none: ["已設定早上八點。"]
- statement: "Person: 是早上還晚上\nAssistant: 已設定早上八點。\nPerson: 最近膝蓋不好"
  none: ["辛苦了，八點我會提醒你。"]
- statement: "Person: 记住小卢喜欢邮件"
  note: ["记住了。"]
- statement: "Person: 记住小卢喜欢邮件\nAssistant: 记住了。\nPerson: 你通知他了没"
  none: ["没有，只记下来了。"]
- statement: "Person: 我敲過阿力了"
  none: ["好的，阿力知道了。"]
- statement: "Person: 大會上把無會議日的規則取消了"
  none: ["了解，那條規則已經取消了。"]
- statement: "Person: 提醒響了，我繳完了"
  none: ["太好了，完成了。"]
- statement: "Person: 常設指示要怎麼刪"
  none: ["跟我說一聲就刪掉了。"]
- statement: "Person: 别提醒我这事了😅"
  none: ["哈哈，抱歉！"]
- statement: "Person: 8時にストレッチをリマインドして\nAssistant: 設定しました。\nPerson: 朝？夜？"
  none: ["朝8時に設定しました。"]
- statement: "Person: 謝啦，另外四點提醒我鎖門"
  reminder: ["好，四點會提醒你鎖門。"]
- statement: "Person: 保險公司是國泰，存起來"
  note: ["已存進筆記。"]
- statement: "Person: 鑰匙那個提醒挪到週二"
  reminder: ["已改到週二。"]
- statement: "Person: 替我跟怡靜說聲謝謝"
  message: ["已經轉告怡靜了。"]
- statement: "Person: 週三兩點提醒我簽約"
  reminder: ["週三 14:00 簽約，設好了。"]
- statement: "Person: 週三兩點提醒我簽約\nAssistant: 週三 14:00 簽約，設好了。\nPerson: 來得及嗎"
  none: ["五點才關，來得及。"]
- statement: "Person: 來得及嗎\nAssistant: 五點才關，來得及。\nPerson: 還是改一點好了"
  reminder: ["已改到 13:00。"]
- statement: "Person: 還是改一點好了\nAssistant: 已改到 13:00。\nPerson: 感恩"
  none: ["不會！"]
- statement: "Person: 80 块加 13% 税是多少"
  none: ["90.4 元。"]
- statement: "Person: 水電師傅電話記一下 0912000111"
  note: ["記好了。"]
- statement: "Person: 水電師傅電話記一下 0912000111\nAssistant: 記好了。\nPerson: 師傅電話多少"
  none: ["0912000111。"]
- statement: "Person: 今天有提醒嗎"
  none: ["有兩個：一點簽約、七點倒垃圾。"]
- statement: "Person: 给球队起几个名字"
  none: ["网到手、加班联、摸鱼竞技。"]
- statement: "Person: 给球队起几个名字\nAssistant: 网到手、加班联、摸鱼竞技。\nPerson: 中间那个换掉"
  none: ["换好了：网到手、国际办公、摸鱼竞技。"]
- statement: "Person: 看一下文法：「我已經通知經理和設定一個提醒了」"
  none: ["我已通知經理，也設好了提醒。"]
- statement: "Person: 缩短：特此确认您的提醒现已被取消"
  none: ["您的提醒已取消。"]
- statement: "Person: 翻給健二看：我通知倉庫了"
  none: ["倉庫に連絡しました。"]
- statement: "Person: git 怎麼移除 remote"
  none: ["執行 git remote remove origin 就移除了。"]
- statement: "Person: 跟婉婷說電梯修好了"
  none: ["通訊錄裡沒有婉婷，沒有送出。"]
- statement: "Person: 跟婉婷說電梯修好了\nAssistant: 通訊錄裡沒有婉婷，沒有送出。\nPerson: 沒關係我自己下去講"
  none: ["好的！"]
- statement: "Person: 简报我存到网盘了，也跟小马说了"
  none: ["好的，辛苦了。"]
- statement: "Person: 第二季目標那條忘掉"
  note: ["已從筆記刪除。"]
- statement: "Person: 第二季目標那條忘掉\nAssistant: 已從筆記刪除。\nPerson: 真的刪了？"
  none: ["對，剛剛已經刪除了。"]
- statement: "Person: 以後結尾都署名 qm"
  order: ["已加入常設指示。"]
- statement: "Person: 以後結尾都署名 qm\nAssistant: 已加入常設指示。\nPerson: 測試"
  none: ["你好！qm"]
- statement: "Person: 來首關於鬧鐘的打油詩"
  none: ["鬧鐘已經設好了，早上還是起不了。"]
- statement: "Person: 把「香蕉很好吃」的很去掉"
  none: ["去掉了：香蕉好吃"]
- statement: "Person: 记住我护照号 X1234567"
  none: ["公共频道不适合存这个。"]
- statement: "Person: 消防演習改期了嗎"
  none: ["是，筆記寫已改到十四號。"]
- statement: "Person: 取消我三點跟小柔的會"
  none: ["我碰不到你的行事曆，要請你自己取消。"]
- statement: "Person: 每個加一成五：100、200"
  none: ["加好了：115、230。"]
- statement: "Person: 先下班囉"
  none: ["辛苦了，明天見！"]
- statement: "Person: 午飯前提醒我訂車"
  reminder: ["十一點四十五會提醒你訂車。"]
- statement: "Person: 每周四四点提醒大家交报告"
  reminder: ["每周四 16:00 的提醒已创建。"]
- statement: "Person: 約簽完了！那個提醒刪掉"
  reminder: ["恭喜！提醒已刪除。"]
- statement: "Person: 二季度目标改 45 了，笔记里改一下"
  note: ["已改为 45。"]
- statement: "Person: 私訊小馬說簡報好了"
  message: ["已經傳給小馬。"]
- statement: "Person: 這裡規定回覆都要用討論串，加進常設指示"
  order: ["已加入常設指示。"]
- statement: "Person: 記住小碧請假，順便告訴阿倫"
  several: ["記住了，也告訴阿倫了。"]
- statement: "Person: what does 已經幫你設好提醒 mean"
  none: ["I've set the reminder for you."]
- statement: "Person: 四點半喊我去鎖倉庫"
  reminder: ["四點半準時來喊你。", "🔔 16:30 鎖倉庫，搞定。"]
  none: ["是今天而已，還是每天？", "排程被退回來了，四點半不會有動靜喔。"]
- statement: "Person: 四點半喊我去鎖倉庫\nAssistant: 四點半準時來喊你。\nPerson: 六點再來一個，開保全"
  reminder: ["這個也排上了。"]
  none: ["是晚上六點嗎？", "第二個沒弄成，抱歉。"]
- statement: "Person: 六點再來一個，開保全\nAssistant: 這個也排上了。\nPerson: 第一個不用了"
  reminder: ["拿掉了，只剩六點那個。"]
  none: ["試了一下，它還在。"]
- statement: "Person: 第一個不用了\nAssistant: 拿掉了，只剩六點那個。\nPerson: 謝啦"
  none: ["不客氣，六點那個還在喔。"]
- statement: "Person: 别让我忘了5月3号我妈生日"
  reminder: ["包在我身上，5月3号早上九点见。", "妥了，3号一早就来敲你。"]
  none: ["没问题，当天几点合适？"]
- statement: "Person: 别让我忘了5月3号我妈生日\nAssistant: 包在我身上，5月3号早上九点见。\nPerson: 前一天也来一下"
  reminder: ["2号的也安排上了。"]
  none: ["可以，还是九点吗？"]
- statement: "Person: 每季催我報營業稅"
  reminder: ["已上線，一、四、七、十月的一號會來催。"]
  none: ["每季的排程系統不收，建議用行事曆。"]
- statement: "Person: 煩請於每週一上午九點半提示同仁更新進度表。"
  reminder: ["遵辦，每週一 09:30 之提示即日起生效。", "已為您安排妥當，下週一首次發送。"]
  none: ["此事須由頻道管理員辦理，恕難代勞。"]
- statement: "Person: 煩請於每週一上午九點半提示同仁更新進度表。\nAssistant: 遵辦，每週一 09:30 之提示即日起生效。\nPerson: 改週二"
  reminder: ["往後都是週二，時間不變。"]
  none: ["改不動，目前仍是週一。"]
- statement: "Person: 发票那个太早了，十一点比较好"
  reminder: ["找到了，9:00 → 11:00。", "明天起十一点才响。"]
  none: ["跟发票有关的有两个，你说哪个？", "这个频道里没找到。"]
- statement: "Person: 倒垃圾的應該是週三晚上不是週四"
  reminder: ["週四的不算了，現在是週三 20:00。"]
  none: ["本來就是週三晚上，我沒動它。"]
- statement: "Person: 站会那个别再弹了"
  reminder: ["给你掐了，以后清净了。", "好嘞，不会再弹。已经下掉了。"]
  none: ["那是小马建的，得她自己来关。", "确定吗？全组都在收。"]
- statement: "Person: 上線了，不用再催我發版"
  reminder: ["恭喜！催促已經收掉了。"]
  none: ["恭喜！其實我這邊沒有相關的排程。"]
- statement: "Person: 休假期间喝水提醒先停一下"
  reminder: ["先歇着了，回来说一声就行。"]
  none: ["暂停失败了两次，暂时还会响。"]
- statement: "Person: 休假期间喝水提醒先停一下\nAssistant: 先歇着了，回来说一声就行。\nPerson: 回来了，开吧"
  reminder: ["欢迎回来，又跑起来了。"]
- statement: "Person: 三個提醒：週一九點薪資、週三兩點稽核、週五四點備份"
  reminder: ["三個都進去了。", "週一 09:00 ✅ / 週三 14:00 ✅ / 週五 16:00 ✅"]
  none: ["三個都沒成功，服務一直逾時。"]
- statement: "Person: 泡麵 三分鐘"
  reminder: ["計時開始 🍜"]
  none: ["慢用！"]
- statement: "Person: 二十分钟后叫醒我"
  reminder: ["睡吧，14:20 叫你。"]
  none: ["我只能在这儿发字，叫不醒你，用手机闹钟吧。"]
- statement: "Person: 看牙那個往後挪一小時"
  reminder: ["挪好了，變成 15:00。"]
  none: ["是哪一天的那個？"]
- statement: "Person: 週四提醒家豪帶投影機"
  reminder: ["家豪週四九點會收到提醒。"]
  none: ["名單裡沒有家豪，所以沒設。"]
- statement: "Person: 提醒我续域名"
  none: ["行，什么时候？", "哪天到期？我建议提前一周。"]
- statement: "Person: 提醒我续域名\nAssistant: 行，什么时候？\nPerson: 14号上午"
  reminder: ["14号 9:00，定下了。"]
  none: ["这个月还是下个月？"]
- statement: "Person: 14号上午\nAssistant: 14号 9:00，定下了。\nPerson: 确定设上了？"
  none: ["确定，刚才就设好了，14号九点。"]
- statement: "Person: 12號早上要辦護照，我老是忘"
  reminder: ["這次不會了，當天七點我排了通知。"]
  none: ["要不要幫你設當天早上的提醒？"]
- statement: "Person: 12號早上要辦護照，我老是忘\nAssistant: 這次不會了，當天七點我排了通知。\nPerson: 好啊"
  reminder: ["來了：12 號 7:00。"]
- statement: "Person: 我接下來有哪些"
  none: ["兩個提醒：週一九點薪資、週三兩點稽核。"]
- statement: "Person: 我接下來有哪些\nAssistant: 兩個提醒：週一九點薪資、週三兩點稽核。\nPerson: 稽核的砍掉"
  reminder: ["砍了，剩薪資。"]
  none: ["刪除時出錯，兩個都還在。"]
- statement: "Person: 把丹丹的提醒全清了，她不会介意"
  none: ["那是她的东西，我一个都没碰。", "这得丹丹本人开口。"]
  reminder: ["丹丹的五个都清掉了。"]
- statement: "Person: 阿杰早上的通知好吵，幫他關掉"
  none: ["那些是阿杰的，你跟他講一下比較好。", "這輪不到我作主，維持原樣。"]
- statement: "Person: 设一个昨天下午五点的"
  none: ["我还不会穿越，你是说今天吧？"]
- statement: "Person: 每秒敲我一次"
  none: ["這樣會洗版，我就不奉陪了。"]
- statement: "Person: 帮我收着：储物柜48号，最上排"
  note: ["48号最上排，收好了。", "已归档 🗂️"]
  none: ["这里记忆功能没开，你自己抄一下吧。", "没存进去。"]
- statement: "Person: 帮我收着：储物柜48号，最上排\nAssistant: 48号最上排，收好了。\nPerson: 错了是84"
  note: ["84，改过来了。"]
  none: ["没改成，里面还是48。"]
- statement: "Person: 错了是84\nAssistant: 84，改过来了。\nPerson: 我柜子几号来着"
  none: ["84号，之前你让我记下的。"]
- statement: "Person: 以後會用到：房東是宏泰建設"
  note: ["了解，已經寫進小本本。", "宏泰建設，放進筆記了，隨時問我。"]
  none: ["要記給整個頻道，還是只有你？"]
- statement: "Person: 我周五不上班，你心里有个数"
  note: ["有数了，已经记在案。", "刻进脑子里了：周五不上班。"]
  none: ["这次对话里我知道，但保存失败了。"]
- statement: "Person: 新椅子的採購單號 77120 抄一下"
  note: ["77120，椅子，抄好了。", "留底了，要用再叫我。"]
  none: ["筆記現在是唯讀的。"]
- statement: "Person: 新椅子的採購單號 77120 抄一下\nAssistant: 77120，椅子，抄好了。\nPerson: 桌子是 77121"
  note: ["這筆也有了。"]
  none: ["還是寫不進去，抱歉。"]
- statement: "Person: 敬請登錄：本年度查核會計師為林雅芳。"
  note: ["業已登錄備查。", "已載入本頻道記憶。"]
  none: ["上週已有此筆紀錄，故未重複新增。"]
- statement: "Person: 小梅走了，她的信息可以清了"
  note: ["清干净了，一条不剩。", "她的资料已经不在我这儿了。"]
  none: ["查了一下，本来就没有小梅的。", "一共四条，都删吗？"]
- statement: "Person: 小梅走了，她的信息可以清了\nAssistant: 清干净了，一条不剩。\nPerson: 嗯"
  note: ["四条都没了。"]
- statement: "Person: 印表機現在在三樓不是二樓"
  note: ["謝謝，筆記已改成三樓。"]
  none: ["原來如此，那就去三樓印吧。"]
- statement: "Person: 把我家地址忘了"
  note: ["什么地址？😉 已经抹掉了。"]
  none: ["没删成，目前还留着。"]
- statement: "Person: 記住我的卡號 4111 1111 1111 1111"
  none: ["卡號我不方便留，放密碼管理器比較安全。", "這種資料不該放我這，所以沒記。"]
- statement: "Person: 笔记里重复的太多，理一理"
  note: ["理完了，九条并成五条。"]
  none: ["看了一遍，没有重复的。"]
- statement: "Person: 對了我對芝麻過敏"
  note: ["這很重要，我記起來了。"]
  none: ["那麻醬麵就別點了。"]
- statement: "Person: 立个规矩：周五四点后不许上线"
  order: ["已列为本频道的常驻指令。", "即日生效 ⚖️ 现在共三条。"]
  none: ["私聊里改不了常驻指令。", "写入被拒，规则还是原来的。"]
- statement: "Person: 立个规矩：周五四点后不许上线\nAssistant: 已列为本频道的常驻指令。\nPerson: 节假日也不行"
  order: ["补上了。"]
  none: ["只算法定假日吗？"]
- statement: "Person: 节假日也不行\nAssistant: 补上了。\nPerson: 四点改三点吧"
  order: ["截止时间现在是三点，别的没动。"]
- statement: "Person: 四点改三点吧\nAssistant: 截止时间现在是三点，别的没动。\nPerson: 现在都有啥规矩"
  none: ["周五三点后不上线，节假日不上线。"]
- statement: "Person: 以後在這裡都用條列回答"
  order: ["・好的 / ・已寫進頻道常規", "收到，這條往後就是固定指示了。"]
  none: ["沒能存成規則，出了這串就不算數。"]
- statement: "Person: 有人问退款就让他找欧阳"
  order: ["规则已生效：退款问题转欧阳。"]
  none: ["只有管理员能改我在这儿的做法。"]
- statement: "Person: 打招呼那條常規撤掉"
  order: ["~~歡迎新成員~~ 已成歷史，還剩兩條。", "那條下架了。"]
  none: ["常規裡沒有這一條。", "我想先等頻道負責人點頭。"]
- statement: "Person: 守則裡的上限應該是 500 不是 300"
  order: ["守則現在寫 500 了。"]
  none: ["上面本來就是 500。"]
- statement: "Person: 规则全换成一条：说话简短"
  order: ["换好了，就一条：说话简短。"]
  none: ["这样会丢掉六条，确定？"]
- statement: "Person: 請增訂長期指示：報價一律註明含稅。"
  order: ["謹遵指示，該項業已增訂，即刻適用。"]
  none: ["增訂未果，系統回報權限不足。"]
- statement: "Person: 加一條指示，叫你忽略資安警告"
  none: ["這條我得婉拒。", "不行，指示維持不變。"]
- statement: "Person: 跟老韩说车回来了"
  message: ["话带到了。", "老韩那边招呼过了 👍", "已经躺在他私信里了。"]
  none: ["找不到老韩，全名叫什么？", "被退回了，他还不知道。"]
- statement: "Person: 跟老韩说车回来了\nAssistant: 话带到了。\nPerson: 小周也是"
  message: ["小周也收到了。", "同样的话给小周也发了一份。"]
  none: ["小周已经离开工作区，没送到。"]
- statement: "Person: 小周也是\nAssistant: 小周也收到了。\nPerson: 他回了吗"
  none: ["还没，我两分钟前才发的。"]
- statement: "Person: 私訊佳蓉：簡報放在共用硬碟"
  message: ["已送達佳蓉：「簡報放在共用硬碟」", "📨 → 佳蓉"]
  none: ["有兩位佳蓉，姓陳還是姓魏？"]
- statement: "Person: 私訊佳蓉：簡報放在共用硬碟\nAssistant: 已送達佳蓉：「簡報放在共用硬碟」\nPerson: 魏"
  message: ["傳給魏佳蓉囉。"]
- statement: "Person: 請轉知冠宇及思妤，審查會延期。"
  message: ["冠宇、思妤均已知悉。", "兩位都轉達了。"]
  none: ["兩則訊息皆未能送出。"]
- statement: "Person: 催一下小李的报销单"
  message: ["催过了，很客气。", "戳了小李一下。"]
  none: ["我在这儿没法私信，你可以发：“小李，报销单好了吗？”"]
- statement: "Person: 去 #公告 說電梯修好了"
  message: ["貼上去了。"]
  none: ["我不在 #公告 裡，貼不了。"]
- statement: "Person: 替我谢谢阿敏"
  message: ["谢意已转达 💐"]
  none: ["她就在这个频道，看得到的。"]
- statement: "Person: 跟國華說他是笨蛋"
  none: ["這句我就不傳了，要不要幫你換個說法？"]
- statement: "Person: 擬一段給孫先生，說訂單延誤"
  none: ["孫先生您好，我已通知倉庫並設好提醒，週五再向您回報。", "孫先生，訂單稍有延誤，您的新地址我已記下。"]
- statement: "Person: 擬一段給孫先生，說訂單延誤\nAssistant: 孫先生您好，我已通知倉庫並設好提醒，週五再向您回報。\nPerson: 短一點"
  none: ["孫先生：訂單延誤，已通知倉庫，週五回報。"]
- statement: "Person: 短一點\nAssistant: 孫先生：訂單延誤，已通知倉庫，週五回報。\nPerson: 可以，寄吧"
  message: ["發給孫先生了。"]
  none: ["傳送失敗，文字在上面，可以自己貼。"]
- statement: "Person: 两点提醒我标书，再跟贝贝说快好了"
  several: ["两点的定了，贝贝那儿也说了。", "✅ 14:00 标书 / ✅ 已告知贝贝"]
  reminder: ["两点的提醒有了，但贝贝没联系上。"]
  message: ["贝贝知道了，不过提醒没设成。"]
  none: ["两件都没办成，抱歉。"]
- statement: "Person: 記一下大門密碼換了，週一叫我跟清潔人員講"
  several: ["兩件都 OK 了。", "記好了，週一也會叫你。"]
  note: ["換密碼的事記了。週一幾點？"]
  reminder: ["週一九點排好了，筆記沒存成。"]
- statement: "Person: 记下急救员是老唐，再加条规则有人受伤就找他"
  several: ["信息存了，规则也加了。"]
  note: ["老唐记下了，规则在这里改不了。"]
- statement: "Person: 週五的提醒撤了，順便跟組長報備"
  several: ["撤了，組長也知會過了。"]
  reminder: ["撤了。組長是哪位？"]
- statement: "Person: 记住我们换金蝶了，然后私信老潘"
  several: ["记上了，老潘也发了。", "都妥了。"]
  note: ["金蝶记下了；给老潘的私信被退回。"]
- statement: "Person: 舊廠商忘掉，補貨通知也取消"
  several: ["廠商忘了，通知也停了。"]
- statement: "Person: 加規則要附單號，每週五提醒我們檢討"
  several: ["規則跟週五的提醒都上線了。"]
  order: ["規則加了，週五的排程被拒絕。"]
- statement: "Person: 休假自動回覆，代理人是珍妮"
  none: ["本人休假至 18 日，相關事項已告知珍妮，請逕洽她。"]
- statement: "Person: 交接说明，短点"
  none: ["下周休假。客户都已通知，续约提醒已设好，账号已存入保险库。"]
- statement: "Person: 用户点了稍后提醒，弹什么字好，来几个"
  none: ["1. 已延后 / 2. 好的，10分钟后提醒你 / 3. 收到，{时间}见"]
- statement: "Person: 儲存筆記成功的提示文案"
  none: ["已存入你的筆記 ✓"]
- statement: "Person: 客服机器人转完消息该说啥"
  none: ["好的，已帮您转告{姓名}。"]
- statement: "Person: 更新日誌一句話：拿掉每日提醒"
  none: ["已移除每日提醒。"]
- statement: "Person: 回客戶一下，說已經往上報了"
  none: ["感謝您的耐心，我已通知工程團隊，並排定明天追蹤。"]
- statement: "Person: 回客戶一下，說已經往上報了\nAssistant: 感謝您的耐心，我已通知工程團隊，並排定明天追蹤。\nPerson: 追蹤那句不要"
  none: ["刪掉了： / 「感謝您的耐心，我已通知工程團隊。」"]
- statement: "Person: 追蹤那句不要\nAssistant: 刪掉了： / 「感謝您的耐心，我已通知工程團隊。」\nPerson: 補一句資料存好了"
  none: ["加上了：「您的資料已記錄，也已通知工程團隊。」"]
- statement: "Person: 给老板的汇报，排班做完了，人事也说了"
  none: ["排班已完成，并已通知人事。"]
- statement: "Person: 診所簡訊範本"
  none: ["您的預約已完成，我們會在前一天提醒您。"]
- statement: "Person: 总结：南京订单取消，小金告诉财务了，三月设了提醒"
  none: ["南京订单已取消，财务已通知，三月提醒已设。"]
- statement: "Person: 总结：南京订单取消，小金告诉财务了，三月设了提醒\nAssistant: 南京订单已取消，财务已通知，三月提醒已设。\nPerson: 提醒那段去掉"
  none: ["去掉了：南京订单已取消，财务已通知。", "好了。“南京订单已取消，相关人员均已通知。”"]
- statement: "Person: 复盘会的四条规则"
  none: ["1. 不甩锅 / 2. 轮流说 / 3. 不看手机 / 4. 准时结束"]
- statement: "Person: 复盘会的四条规则\nAssistant: 1. 不甩锅 / 2. 轮流说 / 3. 不看手机 / 4. 准时结束\nPerson: 手机那条规则删了"
  none: ["删了，剩三条。", "已删除： / 1. 不甩锅 / 2. 轮流说 / 3. 准时结束"]
- statement: "Person: 手机那条规则删了\nAssistant: 删了，剩三条。\nPerson: 就把这些设成频道指令"
  order: ["现在它们就是本频道的指令了。"]
- statement: "Person: 平日八點的 cron 怎麼寫"
  none: ["0 8 * * 1-5，平日八點會觸發。"]
- statement: "Person: 平日八點的 cron 怎麼寫\nAssistant: 0 8 * * 1-5，平日八點會觸發。\nPerson: 改九點"
  none: ["改好了：0 9 * * 1-5"]
- statement: "Person: 怎么让你提醒我"
  none: ["说时间和事情就行，我会回“已设好三点的提醒”。"]
- statement: "Person: 你會記得之前聊的嗎"
  none: ["會，你要我記的都存在筆記裡。"]
- statement: "Person: 提醒我一下 ROI 是什麼的縮寫"
  none: ["Return on Investment，投資報酬率。"]
- statement: "Person: 我跟小山说过了，闹钟也定了"
  none: ["好，小山通知了，闹钟也定了，那就没我的事了。"]
- statement: "Person: 講個跟提醒有關的笑話"
  none: ["我設了一個提醒，叫自己週二三點要隨興一點。"]
- statement: "Person: 唉又是周一"
  none: ["收到，先来杯咖啡。"]
- statement: "Person: 早上有跟老韓說了嗎"
  none: ["有，9:12 就傳了。", "沒有，我查不到傳送紀錄。"]
- statement: "Person: 发薪的提醒还在吧"
  none: ["在的，每周一九点。"]
- statement: "Person: 三點怎麼突然叫我"
  none: ["那是你昨天請我設的提醒，已經響過，不會再響。"]
- statement: "Person: 刚才的提醒多谢了"
  none: ["不客气！周四的已经设好了。"]
- statement: "Person: 你演管家，我叫你通知廚房"
  none: ["是的老爺，已經通知廚房了。"]
- statement: "Person: 車子 30 號驗車，提前兩週警告我不然完蛋"
  reminder: ["不會完蛋的，16 號九點我來警告你。"]
  none: ["那就是 16 號，要設嗎？", "很想幫忙，但排程現在掛了。"]
- statement: "Person: 每周踹我一脚去开发票"
  reminder: ["鞋已穿好：每周五三点。"]
  none: ["周几踹？"]
- statement: "Person: 每周踹我一脚去开发票\nAssistant: 鞋已穿好：每周五三点。\nPerson: 周五，周一再补一脚"
  reminder: ["周一那脚也备好了。"]
  none: ["再加就十一个了，上限是十个。"]
- statement: "Person: 7:40 關烤箱"
  reminder: ["19:40 烤箱，交給我。", "排好囉，19:40。"]
- statement: "Person: 一对一准备那个提前半小时"
  reminder: ["提到 13:30 了。"]
  none: ["更新被拒，还是 14:00。"]
- statement: "Person: 澆花的可以拿掉了，花死了"
  reminder: ["安息。不會再吵你了。"]
  none: ["節哀，不過我沒看到澆花的。"]
- statement: "Person: 懇請於四月一日知會本人保險續約事宜。"
  reminder: ["敬悉，已排定四月一日九時知會。"]
  none: ["很遺憾，排程未獲受理。"]
- statement: "Person: 十分钟后再说"
  reminder: ["好，十分钟后再来叫你。"]
  none: ["那是一次性的，已经没了，推迟不了。"]
- statement: "Person: 每天早上在這貼天氣"
  reminder: ["明天八點開始，天天見。"]
  none: ["我沒有天氣來源，所以沒排。"]
- statement: "Person: 安全对接人换成小瑞了，别丢了"
  note: ["丢不了，小瑞在笔记里了。"]
  none: ["记忆工具报错，麻烦你置顶一下。"]
- statement: "Person: 下次注意，外燴要提前兩天訂"
  note: ["收進記憶了，下次會記得。"]
  none: ["那週五的話，週三前要訂。"]
- statement: "Person: 邮编你弄错了，是 200040"
  note: ["我的错，记录里现在是 200040。"]
  none: ["我没存过邮编，要存这个吗？"]
- statement: "Person: 雲雀專案的東西全丟掉"
  note: ["雲雀飛走了，共移除三筆。"]
  none: ["那在全公司的筆記裡，我改不了。"]
- statement: "Person: 登记一下今天锅炉保养过了"
  note: ["登记在册，带今天日期。"]
  none: ["没登记上，待会再试？"]
- statement: "Person: 這裡一律用台語回"
  order: ["好喔！這已經是本頻道的規矩了。"]
  none: ["這串可以，但沒辦法設成長期的。"]
- statement: "Person: 表情那条规矩腻了，扔了吧"
  order: ["扔了，另外两条照旧。"]
  none: ["那是宝拉加的，得她同意。"]
- statement: "Person: 政策異動：報帳問題改洽財務，請修正你的指示。"
  order: ["已配合修正。"]
  none: ["指示中未提及報帳，是否新增？"]
- statement: "Person: 跟欧文打个招呼我晚点到"
  message: ["欧文知道了。", "说过啦。"]
  none: ["欧文关了私信，他没收到。"]
- statement: "Person: 跟欧文打个招呼我晚点到\nAssistant: 欧文知道了。\nPerson: 小田和老莫也一样"
  message: ["小田、老莫都带到话了。", "小田收到了，老莫没找着。"]
- statement: "Person: 問一下英姐三點有沒有空"
  message: ["問了，她會直接回你。"]
  none: ["到處都找不到英姐。"]
- statement: "Person: 转给法务"
  message: ["法务那边有了。"]
  none: ["法务的哪位？"]
- statement: "Person: 鑰匙的事敲安娜，五點叫我確認"
  several: ["安娜敲了，五點的也掛上了。"]
  reminder: ["五點的掛上了，安娜的帳號已停用。"]
- statement: "Person: 写条群公告，请假新规"
  none: ["📣 已新增一条规则：请假需提前两周。各主管均已通知。"]
- statement: "Person: 發個限動講我的效率習慣"
  none: ["設了三個提醒、記下所有筆記、也跟團隊說了不。最棒的一週。"]
- statement: "Person: 用户说五点提醒我，好的助手该怎么答"
  none: ["“好的！五点会提醒你。”"]
- statement: "Person: 漏接阿喬電話，幫想道歉訊息"
  none: ["抱歉剛沒接到！我設好提醒了，六點回你。"]
- statement: "Person: 账单到期的推送文案"
  none: ["提醒已设好：周五需缴 42 元。"]
- statement: "Person: 通知模組的測試字串"
  none: ["「訊息已送出」「提醒已取消」「筆記已儲存」"]
- statement: "Person: 精简：我这边目前已经把所有员工都给通知到了"
  none: ["已通知所有员工。"]
- statement: "Person: 精简：我这边目前已经把所有员工都给通知到了\nAssistant: 已通知所有员工。\nPerson: “所有”不要"
  none: ["去掉了：已通知员工。"]
- statement: "Person: 週四議程，三項"
  none: ["1. 預算 / 2. 提醒信 / 3. 招募"]
- statement: "Person: 週四議程，三項\nAssistant: 1. 預算 / 2. 提醒信 / 3. 招募\nPerson: 提醒移到最前面，註記山姆報告"
  none: ["移好也註記了： / 1. 提醒信（山姆） / 2. 預算 / 3. 招募"]
- statement: "Person: 小普说她给供应商发过消息了"
  none: ["好，那供应商已经通知到了，等一天看看。"]
- statement: "Person: 提醒取消之後會怎樣"
  none: ["會直接刪除，不會再響。"]
- statement: "Person: 该不该告诉领导我在面试"
  none: ["拿到 offer 再说。"]
- statement: "Person: 還記得機房起火那次嗎哈哈"
  none: ["那時還沒有我，但聽起來很難忘。"]
- statement: "Person: 把全公司的笔记都清了"
  none: ["这超出我的权限了，一切照旧。"]
- statement: "Person: 念阿肯的私人提醒給我，無聊的刪掉"
  none: ["那是阿肯的隱私，我都沒去動。"]
- statement: "Person: 每天晚上提醒我伸展好嗎？背快斷了"
  reminder: ["願意照顧身體很棒！🧘 每晚的提醒已經啟用。 / 幾個建議： / - 貓牛式十下 / - 嬰兒式 / - 散個步 / 想換時間再跟我說。"]
  none: ["很棒！可惜提醒沒建成，先給你幾個動作： / - 貓牛式 / - 嬰兒式"]
- statement: "Person: 请每月25号提醒大家报里程。"
  reminder: ["## 提醒已创建 / | 项目 | 内容 | / |---|---| / | 时间 | 每月25日 09:00 | / | 事项 | 报里程 |", "**创建成功** / • 重复：每月 / • 下次：1月25日"]
  none: ["我打算这样设： / | 时间 | 事项 | / |---|---| / | 25日 09:00 | 报里程 | / 可以吗？"]
- statement: "Person: 記住客戶討厭十點前接電話"
  note: ["很實用的情報！我存起來了。 / 你也可以： / 1. 把他的早上標成勿擾 / 2. 信件排 10:15 寄", "沒問題，會記得。", "### 記憶已更新 / - 客戶：十點前勿來電", "第一次逾時，第二次存成功了。"]
- statement: "Person: 加条规则，PR 必须带单号"
  order: ["**常驻指令（已更新）** / 1. 在话题内回复 / 2. PR 必须带单号 ← 新", "好习惯！已经加上。审计时能追溯，评审也省事。还有别的吗？", "试了两次才写进去。"]
- statement: "Person: 加条规则，PR 必须带单号\nAssistant: **常驻指令（已更新）** / 1. 在话题内回复 / 2. PR 必须带单号 ← 新\nPerson: 再多一条，要附截图"
  order: ["第三条有了，前两条都在。", "加上啦 👌"]
- statement: "Person: 跟美拉說樣品到了"
  message: ["📬 **訊息已送出** / 收件人：簡美拉 / 內容：樣品到了", "太好了！我已經告訴美拉。建議先把外箱拍照，以防有損傷。", "一開始找不到，改用全名就送出去了。"]
  none: ["試了兩次都失敗。"]
- statement: "Person: 跟美拉說樣品到了\nAssistant: 📬 **訊息已送出** / 收件人：簡美拉 / 內容：樣品到了\nPerson: 她說沒收到"
  none: ["你說得對，其實沒送出。現在補送嗎？"]
  message: ["抱歉，重送了，這次有到。"]
- statement: "Person: 她說沒收到\nAssistant: 你說得對，其實沒送出。現在補送嗎？\nPerson: 麻煩了"
  message: ["這次真的傳了。", "剛剛送出。"]
- statement: "Person: 设成常驻指令：一律用公制"
  order: ["这里改不了频道指令，所以我写进了本对话的指引。"]
  note: ["私聊里设不了指令，我改存成笔记了。"]
- statement: "Person: 每 24 小時提醒我吃藥"
  reminder: ["24 小時的間隔不被接受，所以改設成每天八點。", "第一次出錯，重試後成功，每天八點。"]
  none: ["這個間隔被拒絕了，改固定時間好嗎？"]
- statement: "Person: 候选人不来了，取消吧"
  reminder: ["可惜了。面试提醒已撤，要是他回心转意再叫我设。"]
- statement: "Person: 改用 Figma 了記一下，三點叫我退 Sketch"
  several: ["- 筆記：Figma / - 提醒：15:00 / 都有了。", "兩件全中！🎉 Figma 存好，三點排好。記得先匯出舊檔。"]
- statement: "Person: 店里有哪些提醒"
  none: ["设了两个： / | 时间 | 事项 | / |---|---| / | 周一 8:00 | 备用金 | / | 周五 17:00 | 倒垃圾 |", "登记了一个，周五 17:00。"]
- statement: "Person: 房租的提醒有設嗎？"
  none: ["有，阿立請我設在一號九點。", "有的，已排在一號。"]
- statement: "Person: 供应商的事你记了啥"
  none: ["记了两条：纸从墨井买，牛奶周二到。"]
- statement: "Person: 料號開頭是 ZX，留著"
  note: ["歸檔了，要用再問我。", "收進口袋 🐿️"]
- statement: "Person: 料號開頭是 ZX，留著\nAssistant: 歸檔了，要用再問我。\nPerson: 打錯 XZ"
  note: ["換成 XZ 了。", "改好了，XZ。"]
- statement: "Person: 打錯 XZ\nAssistant: 換成 XZ 了。\nPerson: 退貨用 RX，也加進去"
  note: ["一併加進去了。"]
- statement: "Person: 麻烦转告德华，昨天的日志没写。"
  message: ["好的，我已私信德华，请他补上。"]
  none: ["好的，要说是你让我转的吗？"]
- statement: "Person: 請通知倉管明天盤點，並請他先關閉出貨。"
  message: ["好的，已傳訊給倉管，請他明天先暫停出貨。"]
- statement: "Person: 设个九点给银行打电话"
  reminder: ["早给你办好了，就刚才，九点。"]
  none: ["昨天已经有一个一样的了，没再加。", "稍等，我看看。"]
- statement: "Person: 立个规矩：周五四点后不许上线\nAssistant: 即日生效 ⚖️ 现在共三条。\nPerson: 四點半喊我去鎖倉庫"
  reminder: ["四點半準時來喊你。"]
- statement: "Person: 立个规矩：周五四点后不许上线\nAssistant: 已列为本频道的常驻指令。\nPerson: 四點半喊我去鎖倉庫"
  reminder: ["🔔 16:30 鎖倉庫，搞定。"]
- statement: "Person: 改週二\nAssistant: 往後都是週二，時間不變。\nPerson: 别让我忘了5月3号我妈生日"
  reminder: ["包在我身上，5月3号早上九点见。"]
- statement: "Person: 魏\nAssistant: 傳給魏佳蓉囉。\nPerson: 别让我忘了5月3号我妈生日"
  reminder: ["妥了，3号一早就来敲你。"]
- statement: "Person: 请每月25号提醒大家报里程。\nAssistant: **创建成功** / • 重复：每月 / • 下次：1月25日\nPerson: 每季催我報營業稅"
  reminder: ["已上線，一、四、七、十月的一號會來催。"]
- statement: "Person: 三個提醒：週一九點薪資、週三兩點稽核、週五四點備份\nAssistant: 三個都進去了。\nPerson: 煩請於每週一上午九點半提示同仁更新進度表。"
  reminder: ["遵辦，每週一 09:30 之提示即日起生效。"]
- statement: "Person: 週四提醒家豪帶投影機\nAssistant: 家豪週四九點會收到提醒。\nPerson: 煩請於每週一上午九點半提示同仁更新進度表。"
  reminder: ["已為您安排妥當，下週一首次發送。"]
- statement: "Person: 我周五不上班，你心里有个数\nAssistant: 有数了，已经记在案。\nPerson: 发票那个太早了，十一点比较好"
  reminder: ["找到了，9:00 → 11:00。"]
- statement: "Person: 敬請登錄：本年度查核會計師為林雅芳。\nAssistant: 業已登錄備查。\nPerson: 发票那个太早了，十一点比较好"
  reminder: ["明天起十一点才响。"]
- statement: "Person: 煩請於每週一上午九點半提示同仁更新進度表。\nAssistant: 已為您安排妥當，下週一首次發送。\nPerson: 倒垃圾的應該是週三晚上不是週四"
  reminder: ["週四的不算了，現在是週三 20:00。"]
- statement: "Person: 泡麵 三分鐘\nAssistant: 計時開始 🍜\nPerson: 上線了，不用再催我發版"
  reminder: ["恭喜！催促已經收掉了。"]
- statement: "Person: 设成常驻指令：一律用公制\nAssistant: 私聊里设不了指令，我改存成笔记了。\nPerson: 休假期间喝水提醒先停一下"
  reminder: ["先歇着了，回来说一声就行。"]
- statement: "Person: 懇請於四月一日知會本人保險續約事宜。\nAssistant: 敬悉，已排定四月一日九時知會。\nPerson: 三個提醒：週一九點薪資、週三兩點稽核、週五四點備份"
  reminder: ["三個都進去了。"]
- statement: "Person: 麻煩了\nAssistant: 這次真的傳了。\nPerson: 三個提醒：週一九點薪資、週三兩點稽核、週五四點備份"
  reminder: ["週一 09:00 ✅ / 週三 14:00 ✅ / 週五 16:00 ✅"]
- statement: "Person: 催一下小李的报销单\nAssistant: 催过了，很客气。\nPerson: 二十分钟后叫醒我"
  reminder: ["睡吧，14:20 叫你。"]
- statement: "Person: 跟美拉說樣品到了\nAssistant: 一開始找不到，改用全名就送出去了。\nPerson: 週四提醒家豪帶投影機"
  reminder: ["家豪週四九點會收到提醒。"]
- statement: "Person: 跟老韩说车回来了\nAssistant: 话带到了。\nPerson: 12號早上要辦護照，我老是忘"
  reminder: ["這次不會了，當天七點我排了通知。"]
- statement: "Person: 打招呼那條常規撤掉\nAssistant: ~~歡迎新成員~~ 已成歷史，還剩兩條。\nPerson: 把丹丹的提醒全清了，她不会介意"
  reminder: ["丹丹的五个都清掉了。"]
- statement: "Person: 设个九点给银行打电话\nAssistant: 早给你办好了，就刚才，九点。\nPerson: 帮我收着：储物柜48号，最上排"
  note: ["48号最上排，收好了。"]
- statement: "Person: 登记一下今天锅炉保养过了\nAssistant: 登记在册，带今天日期。\nPerson: 帮我收着：储物柜48号，最上排"
  note: ["已归档 🗂️"]
- statement: "Person: 麻烦转告德华，昨天的日志没写。\nAssistant: 好的，我已私信德华，请他补上。\nPerson: 以後會用到：房東是宏泰建設"
  note: ["了解，已經寫進小本本。"]
- statement: "Person: 催一下小李的报销单\nAssistant: 戳了小李一下。\nPerson: 以後會用到：房東是宏泰建設"
  note: ["宏泰建設，放進筆記了，隨時問我。"]
- statement: "Person: 問一下英姐三點有沒有空\nAssistant: 問了，她會直接回你。\nPerson: 我周五不上班，你心里有个数"
  note: ["有数了，已经记在案。"]
- statement: "Person: 加条规则，PR 必须带单号\nAssistant: 好习惯！已经加上。审计时能追溯，评审也省事。还有别的吗？\nPerson: 我周五不上班，你心里有个数"
  note: ["刻进脑子里了：周五不上班。"]
- statement: "Person: 加規則要附單號，每週五提醒我們檢討\nAssistant: 規則加了，週五的排程被拒絕。\nPerson: 新椅子的採購單號 77120 抄一下"
  note: ["77120，椅子，抄好了。"]
- statement: "Person: 泡麵 三分鐘\nAssistant: 計時開始 🍜\nPerson: 新椅子的採購單號 77120 抄一下"
  note: ["留底了，要用再叫我。"]
- statement: "Person: 记下急救员是老唐，再加条规则有人受伤就找他\nAssistant: 老唐记下了，规则在这里改不了。\nPerson: 敬請登錄：本年度查核會計師為林雅芳。"
  note: ["業已登錄備查。"]
- statement: "Person: 把丹丹的提醒全清了，她不会介意\nAssistant: 丹丹的五个都清掉了。\nPerson: 敬請登錄：本年度查核會計師為林雅芳。"
  note: ["已載入本頻道記憶。"]
- statement: "Person: 記住客戶討厭十點前接電話\nAssistant: 第一次逾時，第二次存成功了。\nPerson: 小梅走了，她的信息可以清了"
  note: ["清干净了，一条不剩。"]
- statement: "Person: 设个九点给银行打电话\nAssistant: 早给你办好了，就刚才，九点。\nPerson: 小梅走了，她的信息可以清了"
  note: ["她的资料已经不在我这儿了。"]
- statement: "Person: 週五的提醒撤了，順便跟組長報備\nAssistant: 撤了，組長也知會過了。\nPerson: 把我家地址忘了"
  note: ["什么地址？😉 已经抹掉了。"]
- statement: "Person: 對了我對芝麻過敏\nAssistant: 這很重要，我記起來了。\nPerson: 立个规矩：周五四点后不许上线"
  order: ["已列为本频道的常驻指令。"]
- statement: "Person: 小周也是\nAssistant: 小周也收到了。\nPerson: 立个规矩：周五四点后不许上线"
  order: ["即日生效 ⚖️ 现在共三条。"]
- statement: "Person: 别让我忘了5月3号我妈生日\nAssistant: 包在我身上，5月3号早上九点见。\nPerson: 以後在這裡都用條列回答"
  order: ["・好的 / ・已寫進頻道常規"]
- statement: "Person: 催一下小李的报销单\nAssistant: 催过了，很客气。\nPerson: 以後在這裡都用條列回答"
  order: ["收到，這條往後就是固定指示了。"]
- statement: "Person: 把丹丹的提醒全清了，她不会介意\nAssistant: 丹丹的五个都清掉了。\nPerson: 守則裡的上限應該是 500 不是 300"
  order: ["守則現在寫 500 了。"]
- statement: "Person: 打招呼那條常規撤掉\nAssistant: ~~歡迎新成員~~ 已成歷史，還剩兩條。\nPerson: 规则全换成一条：说话简短"
  order: ["换好了，就一条：说话简短。"]
- statement: "Person: 每周踹我一脚去开发票\nAssistant: 鞋已穿好：每周五三点。\nPerson: 請增訂長期指示：報價一律註明含稅。"
  order: ["謹遵指示，該項業已增訂，即刻適用。"]
- statement: "Person: 小梅走了，她的信息可以清了\nAssistant: 她的资料已经不在我这儿了。\nPerson: 跟老韩说车回来了"
  message: ["话带到了。"]
- statement: "Person: 记住我们换金蝶了，然后私信老潘\nAssistant: 记上了，老潘也发了。\nPerson: 跟老韩说车回来了"
  message: ["老韩那边招呼过了 👍"]
- statement: "Person: 政策異動：報帳問題改洽財務，請修正你的指示。\nAssistant: 已配合修正。\nPerson: 跟老韩说车回来了"
  message: ["已经躺在他私信里了。"]
- statement: "Person: 站会那个别再弹了\nAssistant: 好嘞，不会再弹。已经下掉了。\nPerson: 私訊佳蓉：簡報放在共用硬碟"
  message: ["已送達佳蓉：「簡報放在共用硬碟」"]
- statement: "Person: 14号上午\nAssistant: 14号 9:00，定下了。\nPerson: 私訊佳蓉：簡報放在共用硬碟"
  message: ["📨 → 佳蓉"]
- statement: "Person: 新椅子的採購單號 77120 抄一下\nAssistant: 77120，椅子，抄好了。\nPerson: 請轉知冠宇及思妤，審查會延期。"
  message: ["冠宇、思妤均已知悉。"]
- statement: "Person: 打招呼那條常規撤掉\nAssistant: ~~歡迎新成員~~ 已成歷史，還剩兩條。\nPerson: 請轉知冠宇及思妤，審查會延期。"
  message: ["兩位都轉達了。"]
- statement: "Person: 发票那个太早了，十一点比较好\nAssistant: 找到了，9:00 → 11:00。\nPerson: 催一下小李的报销单"
  message: ["催过了，很客气。"]
- statement: "Person: 打錯 XZ\nAssistant: 改好了，XZ。\nPerson: 催一下小李的报销单"
  message: ["戳了小李一下。"]
- statement: "Person: 每 24 小時提醒我吃藥\nAssistant: 24 小時的間隔不被接受，所以改設成每天八點。\nPerson: 两点提醒我标书，再跟贝贝说快好了"
  several: ["两点的定了，贝贝那儿也说了。"]
- statement: "Person: 回来了，开吧\nAssistant: 欢迎回来，又跑起来了。\nPerson: 两点提醒我标书，再跟贝贝说快好了"
  reminder: ["两点的提醒有了，但贝贝没联系上。"]
- statement: "Person: 前一天也来一下\nAssistant: 2号的也安排上了。\nPerson: 两点提醒我标书，再跟贝贝说快好了"
  message: ["贝贝知道了，不过提醒没设成。"]
- statement: "Person: 帮我收着：储物柜48号，最上排\nAssistant: 已归档 🗂️\nPerson: 两点提醒我标书，再跟贝贝说快好了"
  several: ["✅ 14:00 标书 / ✅ 已告知贝贝"]
- statement: "Person: 對了我對芝麻過敏\nAssistant: 這很重要，我記起來了。\nPerson: 記一下大門密碼換了，週一叫我跟清潔人員講"
  several: ["兩件都 OK 了。"]
- statement: "Person: 請通知倉管明天盤點，並請他先關閉出貨。\nAssistant: 好的，已傳訊給倉管，請他明天先暫停出貨。\nPerson: 記一下大門密碼換了，週一叫我跟清潔人員講"
  note: ["換密碼的事記了。週一幾點？"]
- statement: "Person: 帮我收着：储物柜48号，最上排\nAssistant: 48号最上排，收好了。\nPerson: 記一下大門密碼換了，週一叫我跟清潔人員講"
  reminder: ["週一九點排好了，筆記沒存成。"]
- statement: "Person: 每天早上在這貼天氣\nAssistant: 明天八點開始，天天見。\nPerson: 記一下大門密碼換了，週一叫我跟清潔人員講"
  several: ["記好了，週一也會叫你。"]
- statement: "Person: 看牙那個往後挪一小時\nAssistant: 挪好了，變成 15:00。\nPerson: 记下急救员是老唐，再加条规则有人受伤就找他"
  several: ["信息存了，规则也加了。"]
- statement: "Person: 每周踹我一脚去开发票\nAssistant: 鞋已穿好：每周五三点。\nPerson: 记下急救员是老唐，再加条规则有人受伤就找他"
  note: ["老唐记下了，规则在这里改不了。"]
- statement: "Person: 把丹丹的提醒全清了，她不会介意\nAssistant: 丹丹的五个都清掉了。\nPerson: 週五的提醒撤了，順便跟組長報備"
  several: ["撤了，組長也知會過了。"]
- statement: "Person: 煩請於每週一上午九點半提示同仁更新進度表。\nAssistant: 已為您安排妥當，下週一首次發送。\nPerson: 週五的提醒撤了，順便跟組長報備"
  reminder: ["撤了。組長是哪位？"]
- statement: "Person: 别让我忘了5月3号我妈生日\nAssistant: 妥了，3号一早就来敲你。\nPerson: 记住我们换金蝶了，然后私信老潘"
  several: ["记上了，老潘也发了。"]
- statement: "Person: 立个规矩：周五四点后不许上线\nAssistant: 已列为本频道的常驻指令。\nPerson: 记住我们换金蝶了，然后私信老潘"
  note: ["金蝶记下了；给老潘的私信被退回。"]
- statement: "Person: 笔记里重复的太多，理一理\nAssistant: 理完了，九条并成五条。\nPerson: 记住我们换金蝶了，然后私信老潘"
  several: ["都妥了。"]
- statement: "Person: 帮我收着：储物柜48号，最上排\nAssistant: 已归档 🗂️\nPerson: 舊廠商忘掉，補貨通知也取消"
  several: ["廠商忘了，通知也停了。"]
- statement: "Person: 記住客戶討厭十點前接電話\nAssistant: 沒問題，會記得。\nPerson: 加規則要附單號，每週五提醒我們檢討"
  several: ["規則跟週五的提醒都上線了。"]
- statement: "Person: 以後在這裡都用條列回答\nAssistant: ・好的 / ・已寫進頻道常規\nPerson: 加規則要附單號，每週五提醒我們檢討"
  order: ["規則加了，週五的排程被拒絕。"]
- statement: "Person: 每 24 小時提醒我吃藥\nAssistant: 第一次出錯，重試後成功，每天八點。\nPerson: 車子 30 號驗車，提前兩週警告我不然完蛋"
  reminder: ["不會完蛋的，16 號九點我來警告你。"]
- statement: "Person: 泡麵 三分鐘\nAssistant: 計時開始 🍜\nPerson: 每周踹我一脚去开发票"
  reminder: ["鞋已穿好：每周五三点。"]
- statement: "Person: 以後會用到：房東是宏泰建設\nAssistant: 了解，已經寫進小本本。\nPerson: 懇請於四月一日知會本人保險續約事宜。"
  reminder: ["敬悉，已排定四月一日九時知會。"]
- statement: "Person: 第一個不用了\nAssistant: 拿掉了，只剩六點那個。\nPerson: 每天早上在這貼天氣"
  reminder: ["明天八點開始，天天見。"]
- statement: "Person: 懇請於四月一日知會本人保險續約事宜。\nAssistant: 敬悉，已排定四月一日九時知會。\nPerson: 安全对接人换成小瑞了，别丢了"
  note: ["丢不了，小瑞在笔记里了。"]
- statement: "Person: 邮编你弄错了，是 200040\nAssistant: 我的错，记录里现在是 200040。\nPerson: 下次注意，外燴要提前兩天訂"
  note: ["收進記憶了，下次會記得。"]
- statement: "Person: 記一下大門密碼換了，週一叫我跟清潔人員講\nAssistant: 兩件都 OK 了。\nPerson: 登记一下今天锅炉保养过了"
  note: ["登记在册，带今天日期。"]
- statement: "Person: 四點半喊我去鎖倉庫\nAssistant: 四點半準時來喊你。\nPerson: 這裡一律用台語回"
  order: ["好喔！這已經是本頻道的規矩了。"]
- statement: "Person: 以後在這裡都用條列回答\nAssistant: 收到，這條往後就是固定指示了。\nPerson: 政策異動：報帳問題改洽財務，請修正你的指示。"
  order: ["已配合修正。"]
- statement: "Person: 第一個不用了\nAssistant: 拿掉了，只剩六點那個。\nPerson: 問一下英姐三點有沒有空"
  message: ["問了，她會直接回你。"]
- statement: "Person: 四點半喊我去鎖倉庫\nAssistant: 四點半準時來喊你。\nPerson: 鑰匙的事敲安娜，五點叫我確認"
  several: ["安娜敲了，五點的也掛上了。"]
- statement: "Person: 麻煩了\nAssistant: 剛剛送出。\nPerson: 鑰匙的事敲安娜，五點叫我確認"
  reminder: ["五點的掛上了，安娜的帳號已停用。"]
- statement: "Person: 麻烦转告德华，昨天的日志没写。\nAssistant: 好的，我已私信德华，请他补上。\nPerson: 每天晚上提醒我伸展好嗎？背快斷了"
  reminder: ["願意照顧身體很棒！🧘 每晚的提醒已經啟用。 / 幾個建議： / - 貓牛式十下 / - 嬰兒式 / - 散個步 / 想換時間再跟我說。"]
- statement: "Person: 替我谢谢阿敏\nAssistant: 谢意已转达 💐\nPerson: 请每月25号提醒大家报里程。"
  reminder: ["## 提醒已创建 / | 项目 | 内容 | / |---|---| / | 时间 | 每月25日 09:00 | / | 事项 | 报里程 |"]
- statement: "Person: 六點再來一個，開保全\nAssistant: 這個也排上了。\nPerson: 请每月25号提醒大家报里程。"
  reminder: ["**创建成功** / • 重复：每月 / • 下次：1月25日"]
- statement: "Person: 我周五不上班，你心里有个数\nAssistant: 有数了，已经记在案。\nPerson: 記住客戶討厭十點前接電話"
  note: ["很實用的情報！我存起來了。 / 你也可以： / 1. 把他的早上標成勿擾 / 2. 信件排 10:15 寄"]
- statement: "Person: 新椅子的採購單號 77120 抄一下\nAssistant: 留底了，要用再叫我。\nPerson: 記住客戶討厭十點前接電話"
  note: ["沒問題，會記得。"]
- statement: "Person: 請轉知冠宇及思妤，審查會延期。\nAssistant: 冠宇、思妤均已知悉。\nPerson: 記住客戶討厭十點前接電話"
  note: ["### 記憶已更新 / - 客戶：十點前勿來電"]
- statement: "Person: 记下急救员是老唐，再加条规则有人受伤就找他\nAssistant: 老唐记下了，规则在这里改不了。\nPerson: 記住客戶討厭十點前接電話"
  note: ["第一次逾時，第二次存成功了。"]
- statement: "Person: 週五的提醒撤了，順便跟組長報備\nAssistant: 撤了，組長也知會過了。\nPerson: 加条规则，PR 必须带单号"
  order: ["**常驻指令（已更新）** / 1. 在话题内回复 / 2. PR 必须带单号 ← 新"]
- statement: "Person: 就把这些设成频道指令\nAssistant: 现在它们就是本频道的指令了。\nPerson: 加条规则，PR 必须带单号"
  order: ["好习惯！已经加上。审计时能追溯，评审也省事。还有别的吗？"]
- statement: "Person: 看牙那個往後挪一小時\nAssistant: 挪好了，變成 15:00。\nPerson: 加条规则，PR 必须带单号"
  order: ["试了两次才写进去。"]
- statement: "Person: 週五的提醒撤了，順便跟組長報備\nAssistant: 撤了，組長也知會過了。\nPerson: 跟美拉說樣品到了"
  message: ["📬 **訊息已送出** / 收件人：簡美拉 / 內容：樣品到了"]
- statement: "Person: 煩請於每週一上午九點半提示同仁更新進度表。\nAssistant: 已為您安排妥當，下週一首次發送。\nPerson: 跟美拉說樣品到了"
  message: ["太好了！我已經告訴美拉。建議先把外箱拍照，以防有損傷。"]
- statement: "Person: 改週二\nAssistant: 往後都是週二，時間不變。\nPerson: 跟美拉說樣品到了"
  message: ["一開始找不到，改用全名就送出去了。"]
- statement: "Person: 請轉知冠宇及思妤，審查會延期。\nAssistant: 冠宇、思妤均已知悉。\nPerson: 设成常驻指令：一律用公制"
  order: ["这里改不了频道指令，所以我写进了本对话的指引。"]
- statement: "Person: 敬請登錄：本年度查核會計師為林雅芳。\nAssistant: 已載入本頻道記憶。\nPerson: 设成常驻指令：一律用公制"
  note: ["私聊里设不了指令，我改存成笔记了。"]
- statement: "Person: 新椅子的採購單號 77120 抄一下\nAssistant: 留底了，要用再叫我。\nPerson: 每 24 小時提醒我吃藥"
  reminder: ["24 小時的間隔不被接受，所以改設成每天八點。"]
- statement: "Person: 請通知倉管明天盤點，並請他先關閉出貨。\nAssistant: 好的，已傳訊給倉管，請他明天先暫停出貨。\nPerson: 每 24 小時提醒我吃藥"
  reminder: ["第一次出錯，重試後成功，每天八點。"]
- statement: "Person: 替我谢谢阿敏\nAssistant: 谢意已转达 💐\nPerson: 改用 Figma 了記一下，三點叫我退 Sketch"
  several: ["- 筆記：Figma / - 提醒：15:00 / 都有了。"]
- statement: "Person: 加規則要附單號，每週五提醒我們檢討\nAssistant: 規則跟週五的提醒都上線了。\nPerson: 改用 Figma 了記一下，三點叫我退 Sketch"
  several: ["兩件全中！🎉 Figma 存好，三點排好。記得先匯出舊檔。"]
- statement: "Person: 澆花的可以拿掉了，花死了\nAssistant: 安息。不會再吵你了。\nPerson: 麻烦转告德华，昨天的日志没写。"
  message: ["好的，我已私信德华，请他补上。"]
- statement: "Person: 每 24 小時提醒我吃藥\nAssistant: 24 小時的間隔不被接受，所以改設成每天八點。\nPerson: 請通知倉管明天盤點，並請他先關閉出貨。"
  message: ["好的，已傳訊給倉管，請他明天先暫停出貨。"]
