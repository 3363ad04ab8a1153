## People

share-device-help = 大家轮流用这个屏幕。传递设备时，手牌不会显示。
their-name = 对方的名字
pass-host = 设为房主
sit-out = 接下来在场下休息
sit-out-host = 只主持，不上场
sit-in = 重新上场
swap-out = 下一局把座位让给
swap-in = 下一局上场，换下
swap = 交换
remove = 将{ $name }移出牌桌
leave = 离开牌桌
leave-help = { $name }会失去在这张牌桌的位置，以及胜局和分数。
leaving-mid-game =
    { $standIn ->
        [skip] { $name }将失去座位，剩下的各轮都会跳过。
       *[bot] { $name }将失去座位，由机器人打完本局。
    }
new-name = 名字
rename = 改名
give-up-help = { $name }仍留在牌桌上，但这台设备会忘掉这个座位。请先在别处打开私人链接，那是回来的唯一办法。
leave-everywhere = 这对所有设备都生效。若想在另一台上继续玩：
end-game = 结束本局
end-game-help = 所有人的对局都会结束，不计胜负，然后回到准备页面。
claim-who = 哪一位是你？
claim-help = 这些人不在线。牌桌上有人同意后，你就能接着玩。
claim-ask-host = 要取回{ $name }的座位，请把这个数字告诉{ $host }：
claim-ask-anyone = 要取回{ $name }的座位，请把这个数字告诉任何一位玩家：
claim-asked = 有人说自己是{ $name }，对方的屏幕上显示 { $number }。
claim-allow = 同意
claim-allow-help = 只有{ $name }亲自告诉你数字是 { $number }，才可以同意。那台设备会得到座位和手牌，原来的设备则会失去。
claim-refuse = 拒绝

## After a game

learned = 玩法就是这些！可以继续打完，或邀请朋友来玩。
rematch = 再来一局
next-game = 下一局
next-up = 下一局上场：{ $names }
full-game = 来一局完整的
another-game = 换个游戏
host-decides = { $name } 可以开始下一局。
tally = 本桌 { $games } 局战绩
wins = { $count } 胜
scoreboard = 总积分榜
tally-help = 每局按名次最多得 100 分。在场下得平均分 50 分。
watch-replay = 逐步回放
watch-review = 回放与复盘
download-record = 下载

## Chat

chat-empty = 还没有人说话。
chat-field = 你的消息
chat-for-players = 只有玩家可以发言。
send = 发送
