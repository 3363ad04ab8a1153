## People

share-device-help = 大家輪流用同一個螢幕，換人的時候手牌會先蓋起來。
their-name = 對方的名字
pass-host = 設為房主
remove = 把{ $name }移出牌桌
leave = 離開牌桌
leave-help = { $name } 的座位和戰績都不會保留。
leaving-mid-game =
    { $standIn ->
        [skip] { $name }會失去座位，剩下的回合都會跳過。
       *[bot] { $name }會失去座位，由機器人代打到這局結束。
    }
line-remove-help = { $name }會離開隊伍，但還是可以觀戰。
new-name = 名字
rename = 改名
give-up-help = { $name }會留在牌桌上，但這台裝置會忘掉這個座位。請先在別處開啟私人連結，那是回來的唯一方法。
leave-everywhere = 這對所有裝置都有效。如果想在另一台繼續玩：
end-game = 結束本局
end-game-help = 這局會直接結束，不算輸贏，大家回到等候室。

## After a game

learned = 玩法就是這樣！可以繼續玩完，也可以揪朋友來玩。
rematch = 再來一局
full-game = 正式玩一局
another-game = 換個遊戲
host-decides = 等 { $name } 開下一局。
tally = 本桌 { $games } 局戰績
watch-replay = 逐步重播
watch-review = 重播與覆盤
download-record = 下載

## Chat

chat-empty = 還沒有人說話。
chat-field = 輸入訊息
chat-for-players = 只有玩家可以發言。
send = 傳送
