game-coloretto = Coloretto
about-coloretto = 抽一張牌，或收走一列。想要的顏色歸你，不要的留給對手。
facts-coloretto = { $least }–{ $most } 人 · 策略與運氣
credit-coloretto = Coloretto 由 Michael Schacht 設計。

## Presets

co-rule-sets = 兩套規則：「牌列」要湊對子，同色第三張就扣分；「經典」就是原版桌遊，三種顏色越多越好。
preset-coloretto-columns = 牌列
preset-coloretto-columns-about = 從張數不限的列裡湊對子。
preset-coloretto-classic = 經典
preset-coloretto-classic-about = 原版桌遊規則，用棕色面計分。
preset-coloretto-gray = 經典進階
preset-coloretto-gray-about = 灰色面計分，加入金色鬼牌。

## Options

option-coloretto-rules = 規則
option-coloretto-rules-columns = 牌列
option-coloretto-rules-classic = 經典
help-coloretto-rules-columns = 輪數固定，鬼牌可以多收一列。
help-coloretto-rules-classic = Michael Schacht 的原版桌遊，玩到「最後一輪」牌出現。
option-coloretto-rounds = 輪數
option-coloretto-rounds-usual = 預設（{ $rounds }）
help-coloretto-rounds = 通常三輪，五人時兩輪。
option-coloretto-scoring = 計分
option-coloretto-scoring-final = 最後才計分
option-coloretto-scoring-cumulative = 逐輪累計
option-coloretto-scoring-fresh = 每輪重來
help-coloretto-scoring-final = 收到的牌一直保留，只算最後的得分。
help-coloretto-scoring-cumulative = 收到的牌一直保留，每輪結束都把得分記入總分。
help-coloretto-scoring-fresh = 每輪得分記入總分，然後所有牌和鬼牌歸位。
option-coloretto-column_limit = 每列上限
option-coloretto-column_limit-usual = 不限
help-coloretto-column_limit = 自訂規則：設了上限，最後一位玩家就不能一直抽牌。
option-coloretto-side = 計分面
option-coloretto-side-brown = 棕色面
option-coloretto-side-gray = 灰色面
help-coloretto-side-brown = 越多越好：同色依序得 1、3、6、10、15、21 分。
help-coloretto-side-gray = 三張最好：同色依序得 1、4、8、7、6、5 分。
option-coloretto-golden_joker = 金色鬼牌
help-coloretto-golden_joker = 收到的人還能多拿牌庫最上面的一張牌。

## Playing with bots

co-feel-columns = 比較燒腦：湊對子，閃開第三張。
co-feel-classic = 原版桌遊：每輪很短，賭一把運氣。
co-how-many = 人數
co-players = { $count } 人
co-tutor = 快要犯大錯時，請教練提醒我（不計積分）
co-rating = 你的積分是 { $rating }，適合「{ $level }」難度。
co-rating-unfinished = 沒下完的對局先按輸計算，下完後再更正。
page-puzzle = 每日三題
page-progress = 你的進步
daily-coloretto = Coloretto 每日三題
daily-about-coloretto = 從易到難，找出三步最佳走法。
