game-master = 顏色大師
about-master = 隊友一直換的色彩麻吉。猜中隊友在想什麼，拿下最高分。
facts-master = { $least }–{ $most } 人 · 分隊對抗
preset-match-relaxed = 休閒
preset-match-relaxed-about = 同音字也可以，再加兩張空白卡。
