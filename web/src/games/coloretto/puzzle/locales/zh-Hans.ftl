co-puzzle-today = 今日一题，{ $rules }规则。有一步明显最好，把它找出来。
co-puzzle-more = { $rules }规则。有一步明显最好，把它找出来。
co-puzzle-another = 再来一题
co-puzzle-name-0 = 解题人
co-puzzle-name-1 = 小明
co-puzzle-name-2 = 小美
co-puzzle-streak = 解出来了！已连续 { $days } 天。
