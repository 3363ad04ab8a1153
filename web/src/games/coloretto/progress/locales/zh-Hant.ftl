co-progress-empty = 下完一局 Coloretto，教練就會在這裡幫你分析。
co-progress-studying = 教練還有 { $games } 局要看…
co-progress-rating = 積分
co-progress-accuracy = 準確度
co-progress-as-list = 逐局檢視
co-drills = 錯題練習
co-drills-due = { $due ->
    [0] 今天沒有要重做的錯題。
   *[other] 有 { $due } 道你自己的錯題等著重做。
}
co-drills-start = 開始練習
co-drills-rest = 以後再做：{ $waiting } 道。已掌握：{ $learned } 道。
co-drill-task = 第 { $place }/{ $of } 題：你曾在這裡走錯。找出最好的一步。
co-drill-learned = 一次答對，已掌握。
co-drill-back = { $days } 天后再做一次。
co-drill-skip = 跳過
co-habits = 習慣
co-habits-from = 最近 { $games } 局裡讓你損失最大的習慣。
co-habits-none = 最近 { $games } 局還看不出明顯的習慣。
co-habits-count = 可能犯這個錯的 { $occasions } 次裡，你犯了 { $faults } 次。
co-habits-examples = 看看你的對局
co-habit-takes_early = 收牌太早
co-cure-takes_early = 收牌之前，先數數有多少張牌能湊出更好的一列。
co-habit-draws_too_long = 抽牌太貪
co-cure-draws_too_long = 抽牌之前，先想想你要的那一列還會不會完好地留著。
co-habit-wrong_column = 收錯了列
co-cure-wrong_column = 也要看看給對手留下了什麼，以及這些顏色以後的得失。
co-habit-spends_jokers = 鬼牌用得太隨便
co-cure-spends_jokers = 鬼牌可以留給高分的一列，或對手正需要的一列。
co-habit-hoards_jokers = 鬼牌留得太久
co-cure-hoards_jokers = 用鬼牌收一列不會讓你退出本輪；留到最後則一分不值。
co-habit-helps_rivals = 放牌便宜了對手
co-cure-helps_rivals = 放牌之前，先看看下一個是誰、在收什麼顏色。
co-habit-neglects_own = 沒顧好自己的列
co-cure-neglects_own = 先選定要收的一列，把好牌放上去，別讓壞牌沾邊。
