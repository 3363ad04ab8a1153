## Every page

home = 首頁
close = 關閉
cancel = 取消
loading = 載入中…
load-failed = 頁面有一部分無法載入。
reload = 重新載入
mute = 靜音
unmute = 開啟音效
your-turn = 輪到你了
replays = 重播

## Home

tagline = 一個連結，一起玩顏色。
pitch = 用任何手機和朋友一起玩，或挑戰機器人。免註冊，免安裝。
play = 開始玩
learn = 新手教學
have-code = 有牌桌代碼？
join = 加入
table = 牌桌
your-tables = 你的牌桌
all-tables = 顯示全部 { $count } 桌
fewer-tables = 收合
open-record = 開啟儲存的對局
credits = 非官方版本，美術和文字皆為自製。
your-name = 你的名字
nameless = 玩家
way-friends = 和朋友玩
way-friends-about = 分享連結，或輪流用這台裝置
way-bots = 和機器人玩
way-bots-about = 立即開始
way-guide = 新手教學
way-guide-about = 第一局，每一步都有指引
bot-level = 機器人難度
level-beginner = 入門
level-easy = 簡單
level-normal = 普通
level-skilled = 熟練
level-hard = 困難

## Invitations

invite = 邀請朋友
table-code = 牌桌代碼
invite-help = 唸出代碼、分享連結，或讓朋友掃描。
invite-link = 邀請連結
invite-qr = 邀請連結的 QR 碼
copy = 複製
copied = 已複製
share = 分享連結
copy-failed = 無法複製連結。請選取後手動複製。
loopback = 這個連結只有本機能開啟。要讓同一網路裡的手機加入，請這樣啟動伺服器：
big-screen = 在大螢幕上顯示
big-screen-offer = 這是給大家一起看的螢幕嗎？
full-screen = 全螢幕
scan-to-join = 掃描加入
scan-to-play-along = 掃碼一起猜
scan-to-watch = 掃描觀戰
private-link = 換到另一台裝置
private-link-help = 在你的另一台裝置上開啟這個連結。不要給別人：拿到它的人都能替你出牌。
private-qr = 你的私人連結的 QR 碼
no-table-help = 請向邀請你的人核對代碼 { $code }。長期閒置的牌桌會被刪除。
no-room-to-watch = 觀戰的位置已滿，但你還是可以以玩家身分加入。
to-games = 選個遊戲

## The lobby

invited = 邀請你來玩{ $game }
full-watching = 座位已滿，你正在觀戰。
players-of = 玩家：{ $count } / { $most }
add-bot = 新增機器人
remove-bot = 移除 { $name }
share-device = 在這台裝置上新增玩家
share-device-help = 大家輪流用這個螢幕。傳遞裝置時，手牌不會顯示。
their-name = 對方的名字
name-taken = 這張牌桌已經有人叫 { $name } 了。加個字，或換個暱稱吧。
which-game = 遊戲
start = 開始遊戲
start-with-bots = 加 { $count } 個機器人並開始
host-starts = 等待 { $name } 開始遊戲
last-game = 上一局
house = 牌桌設定
house-chat = 聊天和表情
house-play_along = 觀眾可以一起猜
house-hints = 教練提示
house-timer = 回合計時
house-timer-help = 逾時後由機器人代走一步。
no-timer = 不限時
seconds = { $count } 秒
minutes = { $count } 分鐘

## Options

options-presets = 玩法
options-all = 所有選項
options-yes = 是
options-no = 否
preset-house = 自訂規則
preset-house-about = 房主逐項設定了選項。

## People

you = 你
on-this-device = 在這台裝置上
online = 在線上
offline = 離線
host = 房主
bot = 機器人
covered = 機器人代打中
watchers = { $count } 人觀戰
about-player = { $name } 的選項
pass-host = 設為房主
cover = 讓機器人代打
remove = 移出牌桌
leave = 離開牌桌
leave-help = { $name } 將放棄座位和戰績。
leaving-mid-game = 有人中途離開時，機器人會替這個座位打完本局。
watching = 你正在觀戰。本局結束後可以加入。
covered-for = 機器人正在替 { $name } 出牌。
reclaim = 我自己來
host-away = 房主不在。
become-host = 由我當房主
missed = 輪到 { $name } 了，但對方已離線。
learned = 玩法就是這些！可以繼續打完，或邀請朋友來玩。

## During a game

menu = 牌桌選單
rules = 規則
rules-of = { $game }規則
reconnecting = 正在重新連線…對局不會遺失。
time-left = 剩餘時間：
time-short = 你的時間快到了。
hand-over = 請把裝置交給 { $name }
hand-over-help = 其他人請別偷看。
take-over = 我是 { $name }，顯示我的手牌
end-game = 結束本局
end-game-help = 所有人的對局都會結束，不計勝負，然後回到準備頁面。

## After a game

rematch = 再來一局
full-game = 來一局完整的
another-game = 換個遊戲
host-decides = { $name } 可以開始下一局。
tally = 本桌 { $games } 局戰績
wins = { $count } 勝
watch-replay = 逐步重播
watch-review = 重播與覆盤
download-record = 下載

## Chat

chat = 聊天
chat-unread = 聊天，{ $count } 則未讀
chat-empty = 還沒有人說話。
chat-field = 你的訊息
chat-for-players = 只有玩家可以發言。
send = 傳送
reaction-clap = 鼓掌
reaction-laugh = 大笑
reaction-wow = 哇
reaction-think = 想一想
reaction-oops = 哎呀
reaction-heart = 喜歡

## What the server refuses, by its code

error-offline = 連不上伺服器。請檢查網路。
error-bad_chat = 訊息須為 1 到 { $chat } 個字元，且只有一行。
error-bad_name = 請輸入 1 到 { $name } 個字元的名字。
error-bad_option = 這些選項不能同時使用。
error-bad_origin = 伺服器不接受這個網址。請管理員檢查它的公開網址設定。
error-bad_token = 你在這張牌桌已經沒有座位了。
error-chat_off = 房主已關閉聊天。
error-chat_silent = 最後一張牌打出之前，全桌保持安靜。
error-game_in_progress = 對局正在進行，請等它結束。
error-game_over = 本局已經結束。
error-play_along_off = 房主關掉了「一起猜」。
error-crowd_full = 已經有一百個人在一起猜了。
error-poll_closed = 來不及了，牌已經翻開了。
error-hints_off = 這張牌桌已關閉提示。
error-host_present = 房主已經回來了。
error-illegal_move = 現在不能這樣走。
error-malformed = 伺服器無法理解這個請求。請重新整理頁面後再試。
error-newer_format = 這是由較新版本的 Huetable 儲存的。
error-no_game = 遊戲還沒有開始。
error-no_player = 這位玩家已不在牌桌上。
error-no_record = 這張牌桌還沒有打完過一局。
error-no_table = 沒有這個代碼的牌桌。
error-not_found = 沒有這個頁面。
error-not_host = 只有房主可以這樣做。
error-not_seated = 只有本桌的玩家可以這樣做。
error-not_your_turn = 還沒輪到你。
error-player_present = 這位玩家已經重新上線。
error-rate_limited = 操作太頻繁了，請稍候再試。
error-server_full = 伺服器目前已滿，請過一會兒再試。
error-stale_seq = 這一步已經走過了，可能是在另一個分頁，或因為逾時。
error-store_unavailable = 伺服器暫時無法儲存。資料沒有遺失，請稍後再試。
error-table_damaged = 這張牌桌儲存的資料已損毀，無法開啟。
error-table_worn_out = 這張牌桌的儲存空間已滿，請另開一桌。
error-table_full = 這張牌桌已滿。
error-too_few_players = 這個遊戲需要更多玩家。請邀請朋友，或新增機器人。
error-too_large = 內容太大，無法傳送。
error-too_many_players = 桌上的人數超過了這個遊戲的上限。
error-unknown_game = 這台伺服器沒有這個遊戲。
