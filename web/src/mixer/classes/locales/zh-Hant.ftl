results-paste = 把全班繳交的成績一起貼在這裡。內容只留在這台裝置上。
results-broken = 第 { $line } 行的成績未計入：內容不完整、缺少換行，或前後對不上。
results-none = 這裡沒有成績。每份成績都有一行課程編號，每個目標各占一行。
results-count = 已繳交 { $count } 份
results-check = 第幾次調對
