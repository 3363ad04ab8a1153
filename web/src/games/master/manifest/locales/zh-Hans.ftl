game-master = 颜色大师
about-master = 队伍不断变化的色彩麻吉。猜中队友的心思，拿下最高分。
facts-master = { $least }–{ $most } 人 · 分队对抗
preset-match-relaxed = 休闲
preset-match-relaxed-about = 允许同音字，加两张空白卡。
