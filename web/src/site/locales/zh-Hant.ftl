## Every page

home = 首頁
close = 關閉
cancel = 取消
loading = 載入中…
load-failed = 有些內容載入失敗。
reload = 重新載入
mute = 靜音
unmute = 開啟音效
your-turn = 換你了
replays = 重播

## Home

tagline = 傳個連結，大家一起玩顏色。
pitch = 有手機就能揪朋友一起玩，也可以挑戰機器人。免註冊、免安裝。
welcome-back = 歡迎回來。
welcome-back-name = { $name }，歡迎回來。
start-a-game = 開一局
your-games = 你的對局
save-and-restore = 備份與還原
play = 開始玩
learn = 新手教學
have-code = 有牌桌代碼？
join = 加入
table = 牌桌
open-record = 開啟遊戲紀錄
credits = 非官方版本，圖和文字都是自製的。
your-name = 你的名字
nameless = 玩家
way-friends = 和朋友玩
way-friends-about = 分享連結，或輪流用這台裝置
way-bots = 和機器人玩
way-bots-about = 馬上開始
way-guide = 新手教學
way-guide-about = 一步一步帶你玩第一局
keep = 保存到這台裝置
tagline-alone = 裝在自己裝置裡的色彩遊戲
server-away = 連不上伺服器。這些遊戲不需要它也能玩。
way-device = 在這台裝置上開一桌
way-device-about = 自選玩家、機器人和選項，不需要網路
change-setup = 更改玩家或選項
bot-level = 機器人難度
level-beginner = 入門
level-easy = 簡單
level-normal = 普通
level-skilled = 熟練
level-hard = 困難

## Invitations

invite = 邀請朋友
table-code = 牌桌代碼
invite-help = 把代碼唸給朋友聽、傳連結，或請他們掃 QR Code。
invite-link = 邀請連結
invite-qr = 邀請連結的 QR Code
copy = 複製
copied = 已複製
share = 分享連結
copy-failed = 無法複製連結。請選取後手動複製。
big-screen = 用大螢幕顯示
big-screen-offer = 這是給大家一起看的螢幕嗎？
full-screen = 全螢幕
scan-to-join = 掃描加入
scan-to-play-along = 掃描一起猜
private-link = 換到另一台裝置
private-link-help = 用你的另一台裝置開啟這個連結。別傳給其他人，拿到連結的人都能替你出牌。
private-qr = 私人連結的 QR Code
no-page = 這個網址沒有頁面，連結可能不完整。
no-code = 請輸入一張牌桌的代碼，或貼上它的連結。
no-table-help = 請跟邀請你的人確認代碼是不是 { $code }。太久沒人玩的牌桌會被刪除。
no-room-to-watch = 觀戰席滿了，不過你還是可以加入一起玩。
to-games = 選個遊戲

## The lobby

invited = 邀請你來玩{ $game }
full-join = 座位都坐滿了。加入後大家輪流上場。
players-of = 玩家：{ $count } / { $most }
playing-next = 下一局上場
sitting-out = 場下的人，依上場順序
resting = 休息中
roomier = 你們有 { $count } 個人。玩{ $game }，大家可以一起上場。
roomier-choose = 改玩{ $game }
add-bot = 新增機器人
remove-bot = 移除 { $name }
share-device = 多一個人共用這台裝置
name-taken = 這張牌桌已經有人叫 { $name } 了。加個字，或換個暱稱吧。
name-taken-offline = { $name }已經在這張牌桌了。如果就是你，請按「那是我」。
which-game = 遊戲
start = 開始遊戲
start-with-bots = 加 { $count } 個機器人並開始
host-starts = 等待 { $name } 開始遊戲
house = 牌桌設定
house-chat = 聊天和表情
house-play_along = 觀眾可以一起猜
house-hints = 教練提示
house-timer = 每步限時
house-timer-help =
    { $standIn ->
        [skip] 時間到還沒交就算跳過。
       *[bot] 時間到，就由機器人幫忙走一步。
    }
no-timer = 不限時
seconds = { $count } 秒
minutes = { $count } 分鐘

## Options

options-presets = 玩法
options-all = 所有選項
options-yes = 是
options-no = 否
preset-house = 自訂規則
options-value = { $option }：{ $value }

## People

you = 你
on-this-device = 用這台裝置
online = 線上
offline = 離線
host = 房主
bot = 機器人
covered =
    { $standIn ->
        [skip] 自動跳過中
       *[bot] 機器人代打中
    }
watchers = { $count } 人觀戰
about-player = { $name } 的選項
cover =
    { $standIn ->
        [skip] 自動跳過對方的回合
       *[bot] 讓機器人代打
    }
watching = 你正在觀戰。
watching-join = 遊戲已經開始，現在還能加入。
thats-me = 來過這桌？那是我
claim-allowed = 你的座位回來了。
claim-refused = 沒有把那個座位給你。可以再問一次，或者換個名字加入。
out-resting = 你在場下休息。
out-next = 下一局你上場。
out-playing = 這一局你在場下，排第 { $place } 位上場。
out-in-line = 下一局你在場下，之後排第 { $place } 位上場。
out-named = { $name }：{ $text }
count-me-in = 我要上場
host-away = 房主不在。
become-host = 換我當房主
missed = 輪到 { $name } 了，可是人不在線上。

## Slow games

house-slow = 慢速對局
house-slow-help = 大家有空再下，可以玩上好幾天。
days = { $count } 天
pace-quick = 每步限時：{ $time }
pace-slow =
    { $days ->
        [0] 慢速對局：不限時
       *[other] 慢速對局：每步 { $days } 天
    }
slow-waiting = 正在等{ $names }
slow-many = { $count } 位玩家
remind = 提醒一下
remind-turn = 我們的{ $game }輪到{ $names }了：
remind-start = 我們的{ $game }正在等{ $names }開始：
remind-copied = 已複製附連結的提醒，貼到訊息裡傳給對方吧。
recap = 你上一步之後
recap-done = 回到牌桌
notify = 輪到我時通知我
notify-help = 牌桌在背景分頁開著時才有效。
notify-on = 只要這個分頁開著，輪到你時就會通知你。
notify-blocked = 瀏覽器封鎖了本站的通知，請到瀏覽器設定中允許。

## Coming and going

moved = { $name }的座位已在另一台裝置上開啟。
give-up = 從這台裝置移除
keep-seat = 這裡也保留
timed-out =
    { $standIn ->
        [skip] 你的時間到了，遊戲已繼續。
       *[bot] 你的時間到了，機器人替你下了一步。
    }
timed-out-named =
    { $standIn ->
        [skip] { $name }的時間到了，遊戲已繼續。
       *[bot] { $name }的時間到了，機器人代下了一步。
    }
news-you-host = 你現在是房主了。
news-you-host-again = 你又是房主了。
news-host = { $name }現在是房主了。
news-chat-on = 房主已開啟聊天。
news-hints-on = 房主已開啟提示。
news-pace = 房主更改了節奏。{ $pace }。
news-stopped = { $name }結束了這局遊戲，不計結果。
news-removed = 房主已把{ $name }移出牌桌。
news-left = { $name }離開了牌桌。
news-late = { $name }加入了牌桌。
news-seat_moved = { $name }換了一台裝置回來了。
news-renamed = { $was }改名為{ $name }。
news-seated = 你已入座。
news-uncovered =
    { $standIn ->
        [skip] 你不在時的回合已跳過，現在可以繼續了。
       *[bot] 你不在時由機器人代打，現在座位還給你了。
    }

## Bots' names

bot-name-pixel = 像素
bot-name-prism = 稜鏡
bot-name-easel = 畫架
bot-name-mosaic = 馬賽克
bot-name-doodle = 塗鴉
bot-name-stencil = 剪紙
bot-name-swatch = 色塊

## During a game

menu = 牌桌選單
rules = 規則
rules-of = { $game }規則
reconnecting = 重新連線中…別擔心，進度都還在。
time-left = 剩餘時間：
time-short = 你的時間快到了。
hand-over = 請把裝置交給 { $name }
hand-over-help = 其他人請別偷看。
take-over = 我是 { $name }，我要看牌

## After a game


## Chat

chat = 聊天
chat-unread = 聊天，{ $count } 則未讀
reaction-clap = 鼓掌
reaction-laugh = 大笑
reaction-wow = 哇
reaction-think = 想一想
reaction-oops = 哎呀
reaction-heart = 喜歡

## What the server refuses, by its code

error-offline = 連不上伺服器。請檢查網路。
error-bad_chat = 訊息只能寫一行，1 到 { $chat } 個字。
error-bad_name = 名字要 1 到 { $name } 個字。
error-bad_option = 這些選項不能同時使用。
error-bad_origin = 伺服器不接受這個網址。請管理員檢查它的公開網址設定。
error-bad_token = 你在這張牌桌已經沒有座位了。
error-chat_off = 房主已關閉聊天。
error-chat_silent = 大家都出完牌之前不能聊天喔。
error-game_in_progress = 這局還在進行，請等這局結束。
error-game_over = 本局已經結束。
error-play_along_off = 房主關掉了「一起猜」。
error-crowd_full = 已經有一百個人在一起猜了。
error-poll_closed = 來不及了，牌已經翻開了。
error-hints_off = 這張牌桌已關閉提示。
error-host_present = 房主已經回來了。
error-illegal_move = 現在不能這樣做。
error-malformed = 伺服器看不懂這個操作，請重新整理後再試一次。
error-newer_format = 這是新版 Huetable 存的資料。
error-no_game = 遊戲還沒有開始。
error-no_player = 這位玩家已經離開牌桌了。
error-unclaimable = 不參賽的房主只能用「換到另一台裝置」裡的連結回來。
error-no_record = 這桌還沒玩完任何一局。
error-no_table = 找不到這個代碼的牌桌。
error-not_found = 找不到這個頁面。
error-not_host = 只有房主可以這樣做。
error-not_overdue = 這是慢速桌，那位玩家還有時間。
error-not_seated = 只有本桌的玩家可以這樣做。
error-not_your_turn = 還沒輪到你。
error-player_present = 這位玩家已經重新上線。
error-rate_limited = 操作太頻繁了，請稍候再試。
error-server_full = 伺服器目前滿了，請晚點再試。
error-stale_seq = 這一步已經走過了，可能是在另一個分頁，或因為逾時。
error-seat_moved = 你在這桌的座位已轉到另一台裝置。
error-stale_move = 這一步來得太晚，那一輪已經結束了。
error-store_unavailable = 伺服器暫時無法儲存。資料沒有遺失，請稍後再試。
error-table_damaged = 這張牌桌儲存的資料已損毀，無法開啟。
error-table_worn_out = 這張牌桌的儲存空間已滿，請另開一桌。
error-table_full = 這張牌桌已滿。
error-too_few_players = 這個遊戲需要更多玩家。請邀請朋友，或新增機器人。
error-too_large = 內容太大，無法傳送。
error-too_many_players = 人太多了，這個遊戲坐不下。
error-unknown_game = 這台伺服器沒有這個遊戲。
