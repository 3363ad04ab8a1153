game-mixer = 調色遊戲
about-mixer = 用三根滑桿混合色光或油墨，直到肉眼分不出它和目標色。
facts-mixer = 1 人 · 考驗眼力
