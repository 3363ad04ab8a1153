builder = 製作課程
builder-about = 貼上顏色，然後分享連結。課程就存在連結裡，誰都不需要帳號。
lesson-title = 標題（可不填）
paste = 顏色
paste-help = 每行一個，或直接貼上試算表的幾欄，可以帶名稱。以下寫法都可以：
paste-example = 南瓜, #FF7518
    湖水, teal
    梅子醬, rgb(142, 69, 133)
use-example = 從範例開始
both-modes = 兩種交替
choose-attempts = 每題機會
hide-numbers = 隱藏目標的數值

line-problem = 第 { $line } 行「{ $text }」：{ $problem }
fault-unreadable = 讀不出顏色。顏色名稱須為 CSS 的英文名稱。十六進位應為三位或六位；不以 # 開頭時，試算表會去掉開頭的 0。
fault-outside = 滑桿調不出這個顏色：紅、綠、藍須為 0 到 255 的整數。
fault-transparent = 透明的顏色無法調出。請去掉透明度。
fault-ambiguous = 這裡可能不只一種讀法。請每行寫一個顏色，用逗號與名稱隔開，或寫成帶 # 的十六進位。
fault-long = 名稱最多 { $most } 個字元。
fault-mode = 模式只能是 RGB 或 CMY，或者留空。
paste-too-many = 太多了：一堂課最多 { $most } 個目標。請分成幾堂。
more-problems = 另有 { $count } 處。
inexact = CMY 無法精確調出。最接近的是 { $hex }，色差 { $delta }。
unreachable = 在這個容許誤差下無人能調對。請改用該顏色、放寬誤差或改用 RGB。
preview = { $count } 個目標
skipped = 已視為標題或表頭：第 { $lines } 行。

share = 分享
share-empty = 填入顏色後，連結會顯示在這裡。
share-blocked = 解決顏色中的問題後，連結會顯示在這裡。
link = 課程連結
copy-link = 複製連結
link-qr = 連結的 QR 碼
link-no-qr = 連結太長，無法產生 QR 碼。可以縮短名稱。
link-local = 這個連結只能在這部電腦上開啟。要給全班用，請使用已上線的網站，或用這個指令顯示的位址開啟本頁：
try-lesson = 試做一遍
lesson-code = 課程編號：{ $code }

link-damaged = 課程連結已損毀，可能是複製時少了一段。請重新索取完整的連結。
link-newer = 這堂課由較新版本的調色遊戲製作。請連上網路後重新整理頁面。
play-classic = 玩經典遊戲
lesson-terms = { $metric } 不超過 { $limit } 即為調對。每個目標 { $attempts } 次機會。
lesson-about = 進度會儲存在這部裝置上。做完後可以複製成績交給老師。
your-name = 你的姓名
hand-in = 要繳交的成績
result-title = 調色遊戲：{ $title }
result-name = 姓名：{ $name }
result-round = { $number }. { $name }（{ $mode }）：{ $outcome }
start-over = 重做
start-over-confirm = 清除這份成績並重做
