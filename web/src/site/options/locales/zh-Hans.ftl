options-presets = 玩法
options-all = 全部选项
options-yes = 是
options-no = 否
options-rule-sets = 两套规则：“牌列”要凑对子，同色第三张就扣分；“经典”即盒装版，三种颜色越多越好。
options-own = 自己写卡
options-own-used = 已用 { $count } 张
options-own-alone = 只用这些卡
options-own-shuffled = 它们会和现成的问题卡洗在一起。
options-own-count = 本桌自写卡 { $count } 张

## Combinations that cannot be played

options-refused-level = 未更改：只有国际版才有主题 5。
options-refused-questions = 未更改：每题要出一张牌，{ $hand } 张手牌答不了 { $questions } 题。
options-refused-deck = 未更改：这样牌堆就空了。请先写几张自己的卡。

## Presets

preset-house = 自定规则
preset-house-about = 房主逐项设置了选项。
preset-columns = 牌列
preset-columns-about = 从张数不限的列里凑对子。
preset-quick = 快速局
preset-quick-about = 牌列规则，每列最多三张。
preset-classic = 经典
preset-classic-about = 盒装版规则，用棕色面计分。
preset-gray = 经典进阶
preset-gray-about = 灰色面计分，加入金色百搭牌。
preset-standard = 标准
preset-standard-about = 与盒装版相同，40 张问题卡。
preset-gentle = 轻松入门
preset-gentle-about = 三道简单题，全部 15 种颜色，裁判从宽。
preset-international = 国际版
preset-international-about = 每卡五个主题，一题比一题难。
preset-anniversary = 周年版
preset-anniversary-about = 大牌堆，57 张问题卡。
preset-relaxed = 休闲
preset-relaxed-about = 允许同音字，加两张空白卡。

## Coloretto

option-rules = 规则
option-rules-columns = 牌列
option-rules-classic = 经典
help-rules-columns = 轮数固定，百搭牌可以多收一列。
help-rules-classic = Michael Schacht 的盒装版，玩到“最后一轮”牌出现。
option-rounds = 轮数
option-rounds-usual = 默认（{ $rounds }）
help-rounds = 通常三轮，五人时两轮。
option-scoring = 计分
option-scoring-final = 终局计分
option-scoring-cumulative = 逐轮累计
option-scoring-fresh = 每轮重来
help-scoring-final = 收到的牌一直保留，只算最后的得分。
help-scoring-cumulative = 收到的牌一直保留，每轮结束都把得分记入总分。
help-scoring-fresh = 每轮得分记入总分，然后所有牌和百搭牌归位。
option-column_limit = 每列上限
option-column_limit-usual = 不限
help-column_limit = 自定规则：设了上限，最后一位玩家就不能一直抽牌。
option-side = 计分面
option-side-brown = 棕色面
option-side-gray = 灰色面
help-side-brown = 越多越好：同色依次得 1、3、6、10、15、21 分。
help-side-gray = 三张最好：同色依次得 1、4、8、7、6、5 分。
option-golden_joker = 金色百搭牌
help-golden_joker = 收到它的人还会得到牌堆顶的一张牌。

## Color Match and Color Master

option-edition = 版本
option-edition-chinese = 中文版
option-edition-international = 国际版
help-edition-chinese = 每卡四个主题，出题者用自己座位对应的那个。
help-edition-international = 每卡五个主题，每题依次用下一个。
option-level = 难度
option-level-usual = 不固定
option-level-topic = 固定主题 { $value }
help-level = 卡上的主题由易到难。
option-hand = 手牌数
help-hand = 15 种颜色中，其余的随机移除。
option-questions = 题数
help-questions = 每一题都一致才算赢。
help-questions-few = 题数少于人数，不是每个人都能出题。
option-redraw = 允许换卡
help-redraw = 出题者可以换问题卡，每题限一次。
option-referee = 裁判
option-referee-strict = 严格
option-referee-names = 仅颜色名
option-referee-off = 关闭
help-referee-strict = 线索不能带颜色名或其同音字。
help-referee-names = 线索不能带颜色名，同音字可以。
help-referee-off = 是否公平由玩家自己判断。
option-deck = 问题卡
option-deck-standard = 标准（40 张）
option-deck-anniversary = 周年版（57 张）
option-deck-none = 只用自写卡
help-deck-standard = 本桌自写的卡会一起洗入。
help-deck-anniversary = 多 17 张卡。本桌自写的卡会一起洗入。
help-deck-none = 不使用现成的问题卡。
option-blanks = 空白卡
help-blanks = 抽到空白卡，出题者说什么词都可以。
