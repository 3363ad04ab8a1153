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
fault-long = 名称最多 { $most } 个字符。
fault-mode = 模式只能是 RGB 或 CMY，或者留空。
paste-too-many = 太多了：一节课最多 { $most } 个目标。请分成几节。
more-problems = 另有 { $count } 处。
inexact = CMY 无法精确调出。最接近的是 { $hex }，色差 { $delta }。
unreachable = 在这个容差下无人能调对。请改用该颜色、放宽容差或改用 RGB。
preview = { $count } 个目标
skipped = 已视为标题、表头或注释：第 { $lines } 行。

share = 分享
share-empty = 填入颜色后，链接会显示在这里。
share-blocked = 每一行都能读出、每个问题都回答后，链接会显示在这里。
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

fault-quote = 这里的引号没有在单元格末尾闭合。
ask = 指的是哪个颜色？
ask-alike = 其余同类的也这样（{ $count }）
as-written = 照所写的
as-name = 该名称的颜色
as-rgb = 红、绿、蓝
as-cmy = 青、品红、黄的百分比
as-zeros = 电子表格去掉了开头的 0
as-first = 前三个值
as-last = 后三个值

show-scan = 扫码，调出 { $count } 个颜色。
show-back = 返回课程
results-paste = 把全班交来的成绩一起粘贴在这里。内容只留在这台设备上。
results-broken = 第 { $line } 行的成绩未计入：内容不完整、缺少换行，或前后对不上。
results-none = 这里没有成绩。每份成绩都有一行课程编号，每个目标各占一行。
results-count = 已交 { $count } 份
results-check = 第几次调对

begun = 你的课程
begun-continue = 继续
ready = 现成的课程
ready-play = 开始
ready-share = 分享
ready-light = 光的三原色
ready-light-about = 先单用一种光，再两两相加。光加得越多，颜色越亮。
ready-light-labels = 红灯 | 激光 | 深海 | 柠檬 | 湖水 | 倒挂金钟
ready-inks = 油墨的三原色
ready-inks-about = 从白纸开始。每种油墨吸收一种光，两种油墨就只剩一种光。
ready-inks-labels = 泳池 | 金丝雀 | 虞美人 | 青柠 | 钴蓝 | 橘子
ready-tints = 加白、加黑与加灰
ready-tints-about = 把同一色相变浅、变深、变灰。想变浅，就调高另外两种光。
ready-tints-labels = 红 | 红加白 | 红加黑 | 红加灰 | 蓝加白 | 蓝加黑
ready-earth = 大地色
ready-earth-about = 棕色是暗的橙色，橄榄色是暗的黄色。这些颜色都要用到三种光。
ready-earth-labels = 土黄 | 赤陶 | 胡桃木 | 橄榄 | 沙 | 石板
ready-grays = 暖灰与冷灰
ready-grays-about = 三种光相等就是灰色。稍有差别，灰色就偏暖或偏冷。
ready-grays-labels = 中灰 | 木炭 | 薄雾 | 暖灰 | 冷灰 | 地衣
ready-skin = 肤色
ready-skin-about = 从浅到深，顺序都一样：红最多，绿其次，蓝最少。
ready-skin-labels = 很浅 | 浅 | 中等 | 中等偏深 | 深 | 很深

race-this = 开竞赛
race-teacher = 老师
race-note = 竞赛时全班同时调色。竞赛在牌桌上进行，所以课程的颜色和大家调的颜色会传到服务器。
round-matched = ✓ 第 { $checks } 次调对，色差 { $delta }
round-missed = ✗ 未调对，最小色差 { $delta }
