## Every page

home = 首页
close = 关闭
cancel = 取消
loading = 加载中…
load-failed = 页面有一部分没能加载。
reload = 重新加载
mute = 静音
unmute = 打开声音
your-turn = 轮到你了
replays = 回放

## Home

tagline = 一个链接，一起玩颜色。
pitch = 用任何手机和朋友一起玩，或挑战机器人。无需注册，无需安装。
welcome-back = 欢迎回来。
welcome-back-name = { $name }，欢迎回来。
start-a-game = 开一局
your-games = 你的对局
save-and-restore = 备份与恢复
play = 开始玩
learn = 新手教学
have-code = 有牌桌代码？
join = 加入
table = 牌桌
open-record = 打开保存的对局
credits = 非官方版本，美术和文字均为自制。
your-name = 你的名字
nameless = 玩家
way-friends = 和朋友玩
way-friends-about = 分享链接，或轮流用这台设备
way-bots = 和机器人玩
way-bots-about = 立即开始
way-guide = 新手教学
way-guide-about = 第一局，每一步都有指引
keep = 保存到这台设备
tagline-alone = 装在自己设备里的色彩游戏
server-away = 连不上服务器。这些游戏不需要它也能玩。
way-device = 在这台设备上开一桌
way-device-about = 自选玩家、机器人和选项，不需要网络
change-setup = 更改玩家或选项
bot-level = 机器人难度
level-beginner = 入门
level-easy = 简单
level-normal = 普通
level-skilled = 熟练
level-hard = 困难

## Invitations

invite = 邀请朋友
table-code = 牌桌代码
invite-help = 念出代码、分享链接，或让朋友扫码。
invite-link = 邀请链接
invite-qr = 邀请链接的二维码
copy = 复制
copied = 已复制
share = 分享链接
copy-failed = 无法复制链接。请选中后手动复制。
big-screen = 在大屏幕上显示
big-screen-offer = 这是给大家一起看的屏幕吗？
full-screen = 全屏
scan-to-join = 扫码加入
scan-to-play-along = 扫码一起猜
private-link = 换到另一台设备
private-link-help = 在你的另一台设备上打开这个链接。不要给别人：拿到它的人都能替你出牌。
private-qr = 你的私人链接的二维码
no-page = 这个地址没有页面，链接可能不完整。
no-code = 请输入一张牌桌的代码，或粘贴它的链接。
no-table-help = 请向邀请你的人核对代码 { $code }。长期闲置的牌桌会被删除。
no-room-to-watch = 观战的位置已满，但你仍可以作为玩家加入。
to-games = 选个游戏

## The lobby

invited = 邀请你来玩{ $game }
full-join = 座位都坐满了。加入后大家轮流上场。
players-of = 玩家：{ $count } / { $most }
playing-next = 下一局上场
sitting-out = 场下的人，按上场顺序
resting = 休息中
roomier = 你们有 { $count } 个人。玩{ $game }，大家可以一起上场。
roomier-choose = 改玩{ $game }
add-bot = 添加机器人
remove-bot = 移除 { $name }
share-device = 在这台设备上添加玩家
name-taken = 这张牌桌已经有人叫 { $name } 了。加个字，或换个昵称吧。
name-taken-offline = { $name }已经在这张牌桌了。如果就是你，请按“那是我”。
which-game = 游戏
start = 开始游戏
start-with-bots = 加 { $count } 个机器人并开始
host-starts = 等待 { $name } 开始游戏
house = 牌桌设置
house-chat = 聊天和表情
house-play_along = 观众可以一起猜
house-hints = 教练提示
house-timer = 回合计时
house-timer-help =
    { $standIn ->
        [skip] 超时即视为跳过本轮。
       *[bot] 超时后由机器人代走一步。
    }
no-timer = 不限时
seconds = { $count } 秒
minutes = { $count } 分钟

## Options

options-presets = 玩法
options-all = 全部选项
options-yes = 是
options-no = 否
preset-house = 自定规则
options-value = { $option }：{ $value }

## People

you = 你
on-this-device = 在这台设备上
online = 在线
offline = 离线
host = 房主
bot = 机器人
covered =
    { $standIn ->
        [skip] 自动跳过中
       *[bot] 机器人代打中
    }
watchers = { $count } 人观战
about-player = { $name } 的选项
cover =
    { $standIn ->
        [skip] 自动跳过其回合
       *[bot] 让机器人代打
    }
watching = 你正在观战。
watching-join = 游戏已经开始，现在还能加入。
thats-me = 来过这桌？那是我
claim-allowed = 你的座位回来了。
claim-refused = 没有把那个座位给你。可以再问一次，或者换个名字加入。
out-resting = 你在场下休息。
out-next = 下一局你上场。
out-playing = 这一局你在场下，排第 { $place } 位上场。
out-in-line = 下一局你在场下，之后排第 { $place } 位上场。
out-named = { $name }：{ $text }
count-me-in = 我要上场
host-away = 房主不在。
become-host = 由我当房主
missed = 轮到 { $name } 了，但对方已离线。

## Slow games

house-slow = 慢速对局
house-slow-help = 大家有空时再走，可以玩上好几天。
days = { $count } 天
pace-quick = 回合计时：{ $time }
pace-slow =
    { $days ->
        [0] 慢速对局：不限时
       *[other] 慢速对局：每回合 { $days } 天
    }
slow-waiting = 正在等{ $names }
slow-many = { $count } 位玩家
remind = 提醒一下
remind-turn = 我们的{ $game }轮到{ $names }了：
remind-start = 我们的{ $game }正等{ $names }开局：
remind-copied = 已复制带链接的提醒，粘贴到聊天里发给对方吧。
recap = 你上一步之后
recap-done = 回到牌桌
notify = 轮到我时通知我
notify-help = 牌桌在后台标签页中开着时有效。
notify-on = 只要这个标签页开着，轮到你时就会通知你。
notify-blocked = 浏览器屏蔽了本站的通知，请在浏览器设置中允许。

## Coming and going

moved = { $name }的座位已在另一台设备上打开。
give-up = 从这台设备上移除
keep-seat = 这里也保留
timed-out =
    { $standIn ->
        [skip] 你超时了，游戏已继续。
       *[bot] 你超时了，机器人替你走了一步。
    }
timed-out-named =
    { $standIn ->
        [skip] { $name }超时了，游戏已继续。
       *[bot] { $name }超时了，机器人代走了一步。
    }
news-you-host = 你现在是房主了。
news-you-host-again = 你又是房主了。
news-host = { $name }现在是房主了。
news-chat-on = 房主已开启聊天。
news-hints-on = 房主已开启提示。
news-pace = 房主更改了节奏。{ $pace }。
news-stopped = { $name }结束了这局游戏，不计结果。
news-removed = 房主已把{ $name }移出牌桌。
news-left = { $name }离开了牌桌。
news-late = { $name }加入了牌桌。
news-seat_moved = { $name }换了一台设备回来了。
news-renamed = { $was }改名为{ $name }。
news-seated = 你已入座。
news-uncovered =
    { $standIn ->
        [skip] 你不在时的回合已跳过，现在可以继续了。
       *[bot] 你不在时由机器人代打，现在座位还给你了。
    }

## Bots' names

bot-name-pixel = 像素
bot-name-prism = 棱镜
bot-name-easel = 画架
bot-name-mosaic = 马赛克
bot-name-doodle = 涂鸦
bot-name-stencil = 剪纸
bot-name-swatch = 色块

## During a game

menu = 牌桌菜单
rules = 规则
rules-of = { $game }规则
reconnecting = 正在重新连接…对局不会丢失。
time-left = 剩余时间：
time-short = 你的时间快到了。
hand-over = 请把设备交给 { $name }
hand-over-help = 其他人请别偷看。
take-over = 我是 { $name }，显示我的手牌

## After a game


## Chat

chat = 聊天
chat-unread = 聊天，{ $count } 条未读
reaction-clap = 鼓掌
reaction-laugh = 大笑
reaction-wow = 哇
reaction-think = 想一想
reaction-oops = 哎呀
reaction-heart = 喜欢

## What the server refuses, by its code

error-offline = 连不上服务器。请检查网络。
error-bad_chat = 消息须为 1 到 { $chat } 个字符，且只有一行。
error-bad_name = 请输入 1 到 { $name } 个字符的名字。
error-bad_option = 这些选项不能同时使用。
error-bad_origin = 服务器不接受这个网址。请管理员检查它的公开网址设置。
error-bad_token = 你在这张牌桌已经没有座位了。
error-chat_off = 房主已关闭聊天。
error-chat_silent = 最后一张牌打出之前，全桌保持安静。
error-game_in_progress = 对局正在进行，请等它结束。
error-game_over = 本局已经结束。
error-play_along_off = 房主关闭了“一起猜”。
error-crowd_full = 已经有一百个人在一起猜了。
error-poll_closed = 来不及了，牌已经翻开了。
error-hints_off = 这张牌桌已关闭提示。
error-host_present = 房主已经回来了。
error-illegal_move = 现在不能这样走。
error-malformed = 服务器无法理解这个请求。请刷新页面后重试。
error-newer_format = 这是由更新版本的 Huetable 保存的。
error-no_game = 游戏还没有开始。
error-no_player = 这位玩家已不在牌桌上。
error-unclaimable = 不参赛的房主只能用“换到另一台设备”里的链接回来。
error-no_record = 这张牌桌还没有打完过一局。
error-no_table = 没有这个代码的牌桌。
error-not_found = 没有这个页面。
error-not_host = 只有房主可以这样做。
error-not_overdue = 这是慢速桌，那位玩家还有时间。
error-not_seated = 只有本桌的玩家可以这样做。
error-not_your_turn = 还没轮到你。
error-player_present = 这位玩家已经重新上线。
error-rate_limited = 操作太频繁了，请稍等再试。
error-server_full = 服务器现在已满，请过一会儿再试。
error-stale_seq = 这一步已经走过了，可能是在另一个标签页，或因为超时。
error-seat_moved = 你在这桌的座位已转到另一台设备。
error-stale_move = 这一步来得太晚，那一轮已经结束了。
error-store_unavailable = 服务器暂时无法保存。数据没有丢失，请稍后再试。
error-table_damaged = 这张牌桌保存的数据已损坏，无法打开。
error-table_worn_out = 这张牌桌的存储空间已满，请另开一桌。
error-table_full = 这张牌桌已满。
error-too_few_players = 这个游戏需要更多玩家。请邀请朋友，或添加机器人。
error-too_large = 内容太大，无法发送。
error-too_many_players = 桌上的人数超过了这个游戏的上限。
error-unknown_game = 这台服务器没有这个游戏。
