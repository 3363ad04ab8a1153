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

show-scan = 掃描 QR Code，調出 { $count } 個顏色。
show-back = 返回課程

begun = 你的課程
begun-continue = 繼續

race-this = 開一場競賽
race-teacher = 老師
race-note = 競賽是全班同時調色，作業是各人依自己的時間調色。兩者都在牌桌上進行，所以顏色、姓名和大家調的顏色會傳到伺服器。
round-matched = ✓ 第 { $checks } 次調對，色差 { $delta }
round-missed = ✗ 沒調對，最小色差 { $delta }
hand-in-name = 要把成績交給老師，請先填寫姓名。
for-teachers = 教師工具
set-homework = 指派為作業
race-no-paint = 競賽和作業不支援顏料，請改為分享連結。
