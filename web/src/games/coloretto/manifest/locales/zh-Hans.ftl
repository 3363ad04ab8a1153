game-coloretto = Coloretto
about-coloretto = 抽一张牌，或收走一列。想要的颜色归你，其余留给对手。
facts-coloretto = { $least }–{ $most } 人 · 策略与运气
credit-coloretto = Coloretto 由 Michael Schacht 设计。

## Presets

co-rule-sets = 两套规则：“牌列”要凑对子，同色第三张就扣分；“经典”即盒装版，三种颜色越多越好。
preset-coloretto-columns = 牌列
preset-coloretto-columns-about = 从张数不限的列里凑对子。
preset-coloretto-classic = 经典
preset-coloretto-classic-about = 盒装版规则，用棕色面计分。
preset-coloretto-gray = 经典进阶
preset-coloretto-gray-about = 灰色面计分，加入金色百搭牌。

## Options

option-coloretto-rules = 规则
option-coloretto-rules-columns = 牌列
option-coloretto-rules-classic = 经典
help-coloretto-rules-columns = 轮数固定，百搭牌可以多收一列。
help-coloretto-rules-classic = Michael Schacht 的盒装版，玩到“最后一轮”牌出现。
option-coloretto-rounds = 轮数
option-coloretto-rounds-usual = 默认（{ $rounds }）
help-coloretto-rounds = 通常三轮，五人时两轮。
option-coloretto-scoring = 计分
option-coloretto-scoring-final = 终局计分
option-coloretto-scoring-cumulative = 逐轮累计
option-coloretto-scoring-fresh = 每轮重来
help-coloretto-scoring-final = 收到的牌一直保留，只算最后的得分。
help-coloretto-scoring-cumulative = 收到的牌一直保留，每轮结束都把得分记入总分。
help-coloretto-scoring-fresh = 每轮得分记入总分，然后所有牌和百搭牌归位。
option-coloretto-column_limit = 每列上限
option-coloretto-column_limit-usual = 不限
help-coloretto-column_limit = 自定规则：设了上限，最后一位玩家就不能一直抽牌。
option-coloretto-side = 计分面
option-coloretto-side-brown = 棕色面
option-coloretto-side-gray = 灰色面
help-coloretto-side-brown = 越多越好：同色依次得 1、3、6、10、15、21 分。
help-coloretto-side-gray = 三张最好：同色依次得 1、4、8、7、6、5 分。
option-coloretto-golden_joker = 金色百搭牌
help-coloretto-golden_joker = 收到它的人还会得到牌堆顶的一张牌。

## Playing with bots

co-feel-columns = 重计算：凑对子，躲开第三张。
co-feel-classic = 盒装版：每轮很短，赌一把运气。
co-how-many = 人数
co-players = { $count } 人
co-tutor = 走大错之前让教练提醒我（不计等级分）
co-rating = 你的等级分是 { $rating }，适合“{ $level }”难度。
co-rating-unfinished = 没下完的对局先按输计算，下完后再更正。
page-puzzle = 每日三题
page-progress = 你的进步
daily-coloretto = Coloretto 每日三题
daily-about-coloretto = 从易到难，找出三步最佳走法。
