builder = 製作課程
builder-about = 貼上顏色，然後分享連結。課程就存在連結裡，大家都不用註冊。
lesson-title = 標題（選填）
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
fault-unreadable = 看不懂這個顏色。顏色名稱要用 CSS 的英文名稱。十六進位色碼必須是三碼或六碼；不以 # 開頭時，試算表會去掉開頭的 0。
fault-outside = 滑桿調不出這個顏色：紅、綠、藍必須是 0 到 255 的整數。
fault-transparent = 透明的顏色無法調出。請去掉透明度。
fault-long = 名稱最多 { $most } 個字元。
fault-mode = 模式只能是 RGB 或 CMY，或者留空。
paste-too-many = 太多了：一堂課最多 { $most } 個目標。請分成幾堂。
more-problems = 還有 { $count } 個問題。
inexact = CMY 無法精確調出。最接近的是 { $hex }，色差 { $delta }。
unreachable = 誤差只能這麼小的話，沒有人調得出來。請改用最接近的顏色、放寬誤差或改用 RGB。
preview = { $count } 個目標
skipped = 已視為標題、表頭或註解：第 { $lines } 行。

share = 分享
share-empty = 填入顏色後，連結會顯示在這裡。
share-blocked = 每一行都能讀出、每個問題都回答後，連結會顯示在這裡。
link = 課程連結
copy-link = 複製連結
link-qr = 連結的 QR Code
link-no-qr = 連結太長，無法產生 QR Code。可以縮短名稱。
link-local = 這個連結只能在這台電腦上開啟。要給全班用，請把這份副本放到網站上。
try-lesson = 試做一遍
lesson-code = 課程編號：{ $code }

link-damaged = 課程連結已損毀，可能是複製時少了一段。請再要一次完整的連結。
link-newer = 這堂課由較新版本的調色遊戲製作。請連上網路後重新整理頁面。
play-classic = 玩經典遊戲
lesson-about = 做完後可以複製成績交給老師。
your-name = 你的姓名
hand-in = 要繳交的成績
result-title = 調色遊戲：{ $title }
result-name = 姓名：{ $name }
result-round = { $number }. { $name }（{ $mode }）：{ $outcome }
start-over = 重做
start-over-confirm = 清除我的紀錄並重做

fault-quote = 這個儲存格少了結尾的引號。
ask = 指的是哪個顏色？
ask-alike = 其他類似的也比照辦理（{ $count }）
as-written = 照原本寫的
as-name = 這個名稱的顏色
as-rgb = 紅、綠、藍
as-cmy = 青、洋紅、黃的百分比
as-zeros = 試算表去掉了開頭的 0
as-first = 前三個值
as-last = 後三個值

show-scan = 掃描 QR Code，調出 { $count } 個顏色。
show-back = 返回課程
results-paste = 把全班繳交的成績一起貼在這裡。內容只留在這台裝置上。
results-broken = 第 { $line } 行的成績未計入：內容不完整、缺少換行，或前後對不上。
results-none = 這裡沒有成績。每份成績都有一行課程編號，每個目標各占一行。
results-count = 已繳交 { $count } 份
results-check = 第幾次調對

begun = 你的課程
begun-continue = 繼續
ready = 現成的課程
ready-play = 開始
ready-share = 分享
ready-light = 光的三原色
ready-light-about = 先單用一種光，再兩兩相加。光加得越多，顏色越亮。
ready-light-labels = 紅燈 | 雷射 | 深海 | 檸檬 | 湖水 | 吊鐘花
ready-inks = 油墨的三原色
ready-inks-about = 從白紙開始。每種油墨吸收一種光，兩種油墨就只剩一種光。
ready-inks-labels = 泳池 | 金絲雀 | 虞美人 | 萊姆 | 鈷藍 | 橘子
ready-tints = 加白、加黑與加灰
ready-tints-about = 把同一色相變淺、變深、變灰。想變淺，就調高另外兩種光。
ready-tints-labels = 紅 | 紅加白 | 紅加黑 | 紅加灰 | 藍加白 | 藍加黑
ready-earth = 大地色
ready-earth-about = 棕色是暗的橙色，橄欖色是暗的黃色。這些顏色都要用到三種光。
ready-earth-labels = 土黃 | 赤陶 | 胡桃木 | 橄欖 | 沙 | 石板
ready-grays = 暖灰與冷灰
ready-grays-about = 三種光相等就是灰色。稍有差別，灰色就偏暖或偏冷。
ready-grays-labels = 中灰 | 木炭 | 薄霧 | 暖灰 | 冷灰 | 地衣
ready-skin = 膚色
ready-skin-about = 從淺到深，順序都一樣：紅最多，綠其次，藍最少。
ready-skin-labels = 很淺 | 淺 | 中等 | 中等偏深 | 深 | 很深

race-this = 開一場競賽
race-teacher = 老師
race-note = 競賽時全班同時調色。競賽在牌桌上進行，所以課程的顏色和大家調的顏色會傳到伺服器。
round-matched = ✓ 第 { $checks } 次調對，色差 { $delta }
round-missed = ✗ 沒調對，最小色差 { $delta }
