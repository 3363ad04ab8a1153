all-games = 查看全部（{ $count }）
outcome-yours = { $count ->
    [1] 你赢了
   *[other] 你们一起获胜
}
outcome-theirs = { $names }获胜
outcome-nobody = 这次没赢
past-replay = 回放
past-review = 复盘
past-kind = 哪个游戏
past-every-kind = 所有游戏
past-search = 玩家或牌桌代码
past-tally = 共 { $count } 局，赢了 { $won } 局
past-none = 你玩完的每一局都会保存在这台设备上，显示在这里。
past-more = 显示更多
