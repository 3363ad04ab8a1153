co-puzzle-today = 今日一題，{ $rules }規則。有一步明顯最好，把它找出來。
co-puzzle-more = { $rules }規則。有一步明顯最好，把它找出來。
co-puzzle-another = 再來一題
co-puzzle-name-0 = 解題者
co-puzzle-name-1 = 小明
co-puzzle-name-2 = 小美
