link = 课程链接
copy-link = 复制链接
link-qr = 链接的二维码
link-no-qr = 链接太长，无法生成二维码。可以缩短名称。
link-local = 这个链接只能在这台电脑上打开。要给全班用，请把这份副本放到网站上。
try-lesson = 试做一遍
lesson-code = 课程编号：{ $code }

link-damaged = 课程链接已损坏，可能是复制时少了一段。请重新索取完整的链接。
link-newer = 这节课由更新版本的调色游戏制作。请联网后刷新页面。
play-classic = 玩经典游戏
lesson-about = 做完后可以复制成绩交给老师。
your-name = 你的姓名
hand-in = 要提交的成绩
result-title = 调色游戏：{ $title }
result-name = 姓名：{ $name }
result-round = { $number }. { $name }（{ $mode }）：{ $outcome }
start-over = 重做
start-over-confirm = 清除我的记录并重做

show-scan = 扫码，调出 { $count } 个颜色。
show-back = 返回课程

begun = 你的课程
begun-continue = 继续

race-this = 开竞赛
race-teacher = 老师
race-note = 竞赛是全班同时调色，作业是各人按自己的时间调色。两者都在牌桌上进行，所以颜色、姓名和大家调的颜色会传到服务器。
round-matched = ✓ 第 { $checks } 次调对，色差 { $delta }
round-missed = ✗ 未调对，最小色差 { $delta }
hand-in-name = 要把成绩交给老师，请先填写姓名。
for-teachers = 教师工具
set-homework = 布置为作业
race-no-paint = 竞赛和作业不支持颜料，请改为分享链接。
