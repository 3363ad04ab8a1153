game-crowd = 色彩同樂
about-crowd = 一個詞，每人出一種顏色。你和大家想的一樣嗎？
facts-crowd = { $least }–{ $most } 人 · 派對遊戲
option-match-rounds = 輪數
option-match-rounds-usual = 每人一輪
help-match-rounds = 每人一輪時，至少 6 輪，最多 15 輪。
