results-paste = 把全班交来的成绩一起粘贴在这里。内容只留在这台设备上。
results-broken = 第 { $line } 行的成绩未计入：内容不完整、缺少换行，或前后对不上。
results-none = 这里没有成绩。每份成绩都有一行课程编号，每个目标各占一行。
results-count = 已交 { $count } 份
results-check = 第几次调对
