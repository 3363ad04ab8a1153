builder = 制作课程
builder-about = 粘贴颜色，然后分享链接。课程就存在链接里，谁都不需要账号。
lesson-title = 标题（可不填）
paste = 颜色
paste-help = 每行一个，或直接粘贴电子表格的几列，可以带名称。以下写法都可以：
paste-example = 南瓜, #FF7518
    湖水, teal
    梅子酱, rgb(142, 69, 133)
use-example = 从示例开始
both-modes = 两种交替
choose-attempts = 每题机会
hide-numbers = 隐藏目标的数值

line-problem = 第 { $line } 行“{ $text }”：{ $problem }
fault-unreadable = 读不出颜色。颜色名须为 CSS 的英文名称。十六进制应为三位或六位；不以 # 开头时，电子表格会去掉开头的 0。
fault-outside = 滑块调不出这个颜色：红、绿、蓝须为 0 到 255 的整数。
fault-transparent = 透明的颜色无法调出。请去掉透明度。
fault-ambiguous = 这里可能不止一种读法。请每行写一个颜色，用逗号与名称隔开，或写成带 # 的十六进制。
fault-long = 名称最多 { $most } 个字符。
fault-mode = 模式只能是 RGB 或 CMY，或者留空。
paste-too-many = 太多了：一节课最多 { $most } 个目标。请分成几节。
more-problems = 另有 { $count } 处。
inexact = CMY 无法精确调出。最接近的是 { $hex }，色差 { $delta }。
unreachable = 在这个容差下无人能调对。请改用该颜色、放宽容差或改用 RGB。
preview = { $count } 个目标
skipped = 已视为标题或表头：第 { $lines } 行。

share = 分享
share-empty = 填入颜色后，链接会显示在这里。
share-blocked = 解决颜色中的问题后，链接会显示在这里。
link = 课程链接
copy-link = 复制链接
link-qr = 链接的二维码
link-no-qr = 链接太长，无法生成二维码。可以缩短名称。
link-local = 这个链接只能在这台电脑上打开。要给全班用，请使用已上线的网站，或用这条命令显示的地址打开本页：
try-lesson = 试做一遍
lesson-code = 课程编号：{ $code }

link-damaged = 课程链接已损坏，可能是复制时少了一段。请重新索取完整的链接。
link-newer = 这节课由更新版本的调色游戏制作。请联网后刷新页面。
play-classic = 玩经典游戏
lesson-terms = { $metric } 不超过 { $limit } 即为调对。每个目标 { $attempts } 次机会。
lesson-about = 进度会保存在这台设备上。做完后可以复制成绩交给老师。
your-name = 你的姓名
hand-in = 要提交的成绩
result-title = 调色游戏：{ $title }
result-name = 姓名：{ $name }
result-round = { $number }. { $name }（{ $mode }）：{ $outcome }
start-over = 重做
start-over-confirm = 清除这份成绩并重做
