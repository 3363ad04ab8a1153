co-progress-empty = 下完一局 Coloretto，教练就会在这里帮你分析。
co-progress-studying = 教练还有 { $games } 局要看…
co-progress-rating = 等级分
co-progress-accuracy = 准确度
co-progress-as-list = 逐局查看
co-drills = 错题练习
co-drills-due = { $due ->
    [0] 今天没有要重做的错题。
   *[other] 有 { $due } 道你自己的错题等着重做。
}
co-drills-start = 开始练习
co-drills-rest = 以后再做：{ $waiting } 道。已掌握：{ $learned } 道。
co-drill-task = 第 { $place }/{ $of } 题：你曾在这里走错。找出最好的一步。
co-drill-learned = 一次答对，已掌握。
co-drill-back = { $days } 天后再做一次。
co-drill-skip = 跳过
co-habits = 习惯
co-habits-from = 最近 { $games } 局里让你损失最大的习惯。
co-habits-none = 最近 { $games } 局还看不出明显的习惯。
co-habits-count = 可能犯这个错的 { $occasions } 次里，你犯了 { $faults } 次。
co-habits-examples = 看看你的对局
co-habit-takes_early = 收牌太早
co-cure-takes_early = 收牌之前，先数数有多少张牌能凑出更好的一列。
co-habit-draws_too_long = 抽牌太贪
co-cure-draws_too_long = 抽牌之前，先想想你要的那一列还会不会完好地留着。
co-habit-wrong_column = 收错了列
co-cure-wrong_column = 也要看看给对手留下了什么，以及这些颜色以后的得失。
co-habit-spends_jokers = 百搭牌用得太随便
co-cure-spends_jokers = 百搭牌可以留给高分的一列，或对手正需要的一列。
co-habit-hoards_jokers = 百搭牌留得太久
co-cure-hoards_jokers = 用百搭牌收一列不会让你退出本轮；留到最后则一分不值。
co-habit-helps_rivals = 放牌便宜了对手
co-cure-helps_rivals = 放牌之前，先看看下一个是谁、在收什么颜色。
co-habit-neglects_own = 没顾好自己的列
co-cure-neglects_own = 先选定要收的一列，把好牌放上去，别让坏牌沾边。
