game-crowd = 色彩同乐
about-crowd = 一个词，每人出一种颜色。你和大家想的一样吗？
facts-crowd = { $least }–{ $most } 人 · 聚会游戏
option-match-rounds = 轮数
option-match-rounds-usual = 每人一轮
help-match-rounds = 每人一轮时，至少 6 轮，至多 15 轮。
