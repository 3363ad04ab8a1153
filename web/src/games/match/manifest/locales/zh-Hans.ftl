game-match = 色彩麻吉
about-match = 一个词，每人盖一张颜色卡。大家想的是同一种颜色吗？
facts-match = { $least }–{ $most } 人 · 全员合作
credit-match = 色彩麻吉的原作由 Tadashi Ohtani 设计。
art-clue = “香蕉”
deal-again = 重新发牌

## Presets

preset-match-standard = 标准
preset-match-standard-about = 规则与盒装版相同。
preset-match-gentle = 轻松入门
preset-match-gentle-about = 三道简单题，全部 15 种颜色，裁判从宽。
preset-match-international = 国际版
preset-match-international-about = 每卡五个主题，一题比一题难。
preset-match-anniversary = 周年版
preset-match-anniversary-about = 大牌堆，57 张问题卡。

## Options

option-match-edition = 版本
option-match-edition-chinese = 中文版
option-match-edition-international = 国际版
help-match-edition-chinese = 每卡四个主题，出题者用自己座位对应的那个。
help-match-edition-international = 每卡五个主题，每题依次用下一个。
option-match-level = 难度
option-match-level-usual = 不固定
option-match-level-topic = 固定主题 { $value }
help-match-level = 卡上的主题由易到难。
option-match-hand = 手牌数
help-match-hand = 15 种颜色中，其余的随机移除。
option-match-questions = 题数
help-match-questions = 每一题都一致才算赢。
help-match-questions-few = 题数少于人数，不是每个人都能出题。
option-match-redraw = 允许换卡
help-match-redraw = 出题者可以换问题卡，每题限一次。
option-match-referee = 裁判
option-match-referee-strict = 严格
option-match-referee-names = 仅颜色名
option-match-referee-off = 关闭
help-match-referee-strict = 线索不能带颜色名或其同音字。
help-match-referee-names = 线索不能带颜色名，同音字可以。
help-match-referee-off = 是否公平由玩家自己判断。
option-match-deck = 问题卡
option-match-deck-standard = 标准（40 张）
option-match-deck-anniversary = 周年版（57 张）
option-match-deck-none = 只用自写卡
help-match-deck-standard = 本桌自写的卡会一起洗入。
help-match-deck-anniversary = 多 17 张卡。本桌自写的卡会一起洗入。
help-match-deck-none = 不使用现成的问题卡。
option-match-blanks = 空白卡
help-match-blanks = 抽到空白卡，出题者说什么词都可以。

## The table's own cards

match-own = 自己写卡
match-own-used = 已用 { $count } 张
match-own-alone = 只用这些卡
match-own-shuffled = 它们会和现成的问题卡洗在一起。
match-own-count = 本桌自写卡 { $count } 张
match-own-only = 只用本桌自写的 { $count } 张卡

## Combinations that cannot be played

match-objection-level = 未更改：只有国际版才有主题 5。
match-objection-questions = 未更改：每题要出一张牌，{ $hand } 张手牌答不了 { $questions } 题。
match-objection-deck = 未更改：这样牌堆就空了。请先写几张自己的卡。

## What the server refuses, by its code

error-illegal_clue = 裁判不允许这条线索，请换个词。
error-level_not_in_edition = 这个版本没有该难度的题目。
error-no_prompt_cards = 牌组是空的。请选一副牌，或自己写几张。
error-too_many_cards = 一张牌桌最多使用 { LIMIT("cards") } 张自制卡，总共不超过 { LIMIT("cardBytes", per: 1024) } KB。
error-too_many_questions = 题数不能多于手牌数。
