game-mixer = 調色遊戲
about-mixer = 用三條滑桿混合色光或油墨，調到跟目標色看不出差別。
facts-mixer = 1 人 · 考驗眼力
daily-mixer = 每日調色
daily-about-mixer = 憑眼力調出五種顏色。
