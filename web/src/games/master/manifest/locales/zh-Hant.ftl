game-master = 顏色大師
about-master = 隊伍不斷變化的色彩麻吉。猜中隊友的心思，拿下最高分。
facts-master = { $least }–{ $most } 人 · 分隊對抗
preset-match-relaxed = 休閒
preset-match-relaxed-about = 允許同音字，加兩張空白卡。
