all-games = 查看全部（{ $count }）
outcome-yours = { $count ->
    [1] 你贏了
   *[other] 你們一起獲勝
}
outcome-theirs = { $names }獲勝
outcome-nobody = 這次沒贏
past-replay = 重播
past-review = 覆盤
past-kind = 哪個遊戲
past-every-kind = 所有遊戲
past-search = 玩家或牌桌代碼
past-tally = 共 { $count } 局，贏了 { $won } 局
past-none = 你玩完的每一局都會保存在這台裝置上，顯示在這裡。
past-more = 顯示更多
