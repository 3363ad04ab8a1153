options-presets = 玩法
options-all = 所有選項
options-yes = 是
options-no = 否
options-rule-sets = 兩套規則：「牌列」要湊對子，同色第三張就扣分；「經典」即盒裝版，三種顏色越多越好。
options-own = 自己寫卡
options-own-used = 已用 { $count } 張
options-own-alone = 只用這些卡
options-own-shuffled = 它們會和現成的問題卡洗在一起。
options-own-count = 本桌自寫卡 { $count } 張

## Combinations that cannot be played

options-refused-level = 未更改：只有國際版才有主題 5。
options-refused-questions = 未更改：每題要出一張牌，{ $hand } 張手牌答不了 { $questions } 題。
options-refused-deck = 未更改：這樣牌庫就空了。請先寫幾張自己的卡。

## Presets

preset-house = 自訂規則
preset-house-about = 房主逐項設定了選項。
preset-columns = 牌列
preset-columns-about = 從張數不限的列裡湊對子。
preset-quick = 快速局
preset-quick-about = 牌列規則，每列最多三張。
preset-classic = 經典
preset-classic-about = 盒裝版規則，用棕色面計分。
preset-gray = 經典進階
preset-gray-about = 灰色面計分，加入金色鬼牌。
preset-standard = 標準
preset-standard-about = 與盒裝版相同，40 張問題卡。
preset-gentle = 輕鬆入門
preset-gentle-about = 三道簡單題，全部 15 種顏色，裁判從寬。
preset-international = 國際版
preset-international-about = 每卡五個主題，一題比一題難。
preset-anniversary = 週年版
preset-anniversary-about = 大牌庫，57 張問題卡。
preset-relaxed = 休閒
preset-relaxed-about = 允許同音字，加兩張空白卡。

## Coloretto

option-rules = 規則
option-rules-columns = 牌列
option-rules-classic = 經典
help-rules-columns = 輪數固定，鬼牌可以多收一列。
help-rules-classic = Michael Schacht 的盒裝版，玩到「最後一輪」牌出現。
option-rounds = 輪數
option-rounds-usual = 預設（{ $rounds }）
help-rounds = 通常三輪，五人時兩輪。
option-scoring = 計分
option-scoring-final = 終局計分
option-scoring-cumulative = 逐輪累計
option-scoring-fresh = 每輪重來
help-scoring-final = 收到的牌一直保留，只算最後的得分。
help-scoring-cumulative = 收到的牌一直保留，每輪結束都把得分記入總分。
help-scoring-fresh = 每輪得分記入總分，然後所有牌和鬼牌歸位。
option-column_limit = 每列上限
option-column_limit-usual = 不限
help-column_limit = 自訂規則：設了上限，最後一位玩家就不能一直抽牌。
option-side = 計分面
option-side-brown = 棕色面
option-side-gray = 灰色面
help-side-brown = 越多越好：同色依序得 1、3、6、10、15、21 分。
help-side-gray = 三張最好：同色依序得 1、4、8、7、6、5 分。
option-golden_joker = 金色鬼牌
help-golden_joker = 收到它的人還會得到牌庫頂的一張牌。

## Color Match and Color Master

option-edition = 版本
option-edition-chinese = 中文版
option-edition-international = 國際版
help-edition-chinese = 每卡四個主題，出題者用自己座位對應的那個。
help-edition-international = 每卡五個主題，每題依序用下一個。
option-level = 難度
option-level-usual = 不固定
option-level-topic = 固定主題 { $value }
help-level = 卡上的主題由易到難。
option-hand = 手牌數
help-hand = 15 種顏色中，其餘的隨機移除。
option-questions = 題數
help-questions = 每一題都一致才算贏。
help-questions-few = 題數少於人數，不是每個人都能出題。
option-redraw = 允許換卡
help-redraw = 出題者可以換問題卡，每題限一次。
option-referee = 裁判
option-referee-strict = 嚴格
option-referee-names = 僅顏色名
option-referee-off = 關閉
help-referee-strict = 線索不能帶顏色名或其同音字。
help-referee-names = 線索不能帶顏色名，同音字可以。
help-referee-off = 是否公平由玩家自己判斷。
option-deck = 問題卡
option-deck-standard = 標準（40 張）
option-deck-anniversary = 週年版（57 張）
option-deck-none = 只用自寫卡
help-deck-standard = 本桌自寫的卡會一起洗入。
help-deck-anniversary = 多 17 張卡。本桌自寫的卡會一起洗入。
help-deck-none = 不使用現成的問題卡。
option-blanks = 空白卡
help-blanks = 抽到空白卡，出題者說什麼詞都可以。
