game-mixer = 调色游戏
about-mixer = 用三根滑杆混合色光或油墨，直到肉眼分不出它和目标色。
facts-mixer = 1 人 · 考验眼力
daily-mixer = 每日调色
daily-about-mixer = 凭眼力调出五种颜色。
