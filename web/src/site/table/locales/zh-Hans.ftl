## People

share-device-help = 大家轮流用这个屏幕。传递设备时，手牌不会显示。
their-name = 对方的名字
pass-host = 设为房主
remove = 将{ $name }移出牌桌
leave = 离开牌桌
leave-help = { $name } 将放弃座位和战绩。
leaving-mid-game =
    { $standIn ->
        [skip] { $name }将失去座位，剩下的各轮都会跳过。
       *[bot] { $name }将失去座位，由机器人打完本局。
    }
line-remove-help = { $name }将退出排队，但仍可观战。
new-name = 名字
rename = 改名
give-up-help = { $name }仍留在牌桌上，但这台设备会忘掉这个座位。请先在别处打开私人链接，那是回来的唯一办法。
leave-everywhere = 这对所有设备都生效。若想在另一台上继续玩：
end-game = 结束本局
end-game-help = 所有人的对局都会结束，不计胜负，然后回到准备页面。

## After a game

learned = 玩法就是这些！可以继续打完，或邀请朋友来玩。
rematch = 再来一局
full-game = 来一局完整的
another-game = 换个游戏
host-decides = { $name } 可以开始下一局。
tally = 本桌 { $games } 局战绩
watch-replay = 逐步回放
watch-review = 回放与复盘
download-record = 下载

## Chat

chat-empty = 还没有人说话。
chat-field = 你的消息
chat-for-players = 只有玩家可以发言。
send = 发送
