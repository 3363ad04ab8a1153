## People

share-device-help = 大家輪流用同一個螢幕，換人的時候手牌會先蓋起來。
their-name = 對方的名字
pass-host = 設為房主
sit-out = 接下來在場下休息
sit-out-host = 只主持，不上場
sit-in = 重新上場
swap-out = 下一局把座位讓給
swap-in = 下一局上場，換下
swap = 交換
remove = 把{ $name }移出牌桌
leave = 離開牌桌
leave-help = { $name }會失去在這張牌桌的位置，以及勝局和分數。
leaving-mid-game =
    { $standIn ->
        [skip] { $name }會失去座位，剩下的回合都會跳過。
       *[bot] { $name }會失去座位，由機器人代打到這局結束。
    }
new-name = 名字
rename = 改名
give-up-help = { $name }會留在牌桌上，但這台裝置會忘掉這個座位。請先在別處開啟私人連結，那是回來的唯一方法。
leave-everywhere = 這對所有裝置都有效。如果想在另一台繼續玩：
end-game = 結束本局
end-game-help = 這局會直接結束，不算輸贏，大家回到等候室。
claim-who = 哪一位是你？
claim-help = 這些人不在線上。牌桌上有人同意後，你就能接著玩。
claim-ask-host = 要取回{ $name }的座位，請把這個數字告訴{ $host }：
claim-ask-anyone = 要取回{ $name }的座位，請把這個數字告訴任何一位玩家：
claim-asked = 有人說自己是{ $name }，對方的螢幕上顯示 { $number }。
claim-allow = 同意
claim-allow-help = 只有{ $name }親自告訴你數字是 { $number }，才可以同意。那台裝置會得到座位和手牌，原來的裝置則會失去。
claim-refuse = 拒絕

## After a game

learned = 玩法就是這樣！可以繼續玩完，也可以揪朋友來玩。
rematch = 再來一局
next-game = 下一局
next-up = 下一局上場：{ $names }
full-game = 正式玩一局
another-game = 換個遊戲
host-decides = 等 { $name } 開下一局。
tally = 本桌 { $games } 局戰績
wins = { $count } 勝
scoreboard = 總積分榜
tally-help = 每局依名次最多得 100 分。在場下得平均分 50 分。
watch-replay = 逐步重播
watch-review = 重播與覆盤
download-record = 下載

## Chat

chat-empty = 還沒有人說話。
chat-field = 輸入訊息
chat-for-players = 只有玩家可以發言。
send = 傳送
