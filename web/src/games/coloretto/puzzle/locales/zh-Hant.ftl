co-puzzle-today = 今日一題，{ $rules }規則。有一步明顯比較好，你找得到嗎？
co-puzzle-more = { $rules }規則。有一步明顯比較好，你找得到嗎？
co-puzzle-another = 再來一題
co-puzzle-name-0 = 挑戰者
co-puzzle-name-1 = 小明
co-puzzle-name-2 = 小美
co-puzzle-streak = 解出來了！已連續 { $days } 天。
