game-match = 色彩麻吉
about-match = 一個詞，每人蓋一張顏色卡。大家想到的顏色一樣嗎？
facts-match = { $least }–{ $most } 人 · 合作遊戲
credit-match = 色彩麻吉的原作由 Tadashi Ohtani 設計。
art-clue = 「香蕉」
deal-again = 重新發牌

## Presets

preset-match-standard = 標準
preset-match-standard-about = 規則跟實體桌遊一樣。
preset-match-gentle = 輕鬆入門
preset-match-gentle-about = 三題簡單的，15 種顏色全上，裁判也比較鬆。
preset-match-international = 國際版
preset-match-international-about = 每張卡有五個主題，一題比一題難。
preset-match-anniversary = 週年版
preset-match-anniversary-about = 問題卡更多，共 57 張。

## Options

option-match-edition = 版本
option-match-edition-chinese = 中文版
option-match-edition-international = 國際版
help-match-edition-chinese = 每張卡有四個主題，出題者用自己座位對應的那個。
help-match-edition-international = 每張卡有五個主題，每題依序用下一個。
option-match-level = 難度
option-match-level-usual = 不固定
option-match-level-topic = 固定主題 { $value }
help-match-level = 卡上的主題由簡單到難。
option-match-hand = 手牌數
help-match-hand = 15 種顏色裡，多的會隨機拿掉。
option-match-questions = 題數
help-match-questions = 每一題都對上才算贏。
help-match-questions-few = 題數少於人數，不是每個人都能出題。
option-match-redraw = 允許換卡
help-match-redraw = 出題者可以換問題卡，每題限一次。
option-match-referee = 裁判
option-match-referee-strict = 嚴格
option-match-referee-names = 只抓顏色
option-match-referee-off = 關閉
help-match-referee-strict = 題目裡不能有顏色，同音字也不行。
help-match-referee-names = 題目裡不能有顏色，同音字可以。
help-match-referee-off = 算不算犯規，大家自己決定。
option-match-deck = 問題卡
option-match-deck-standard = 標準（40 張）
option-match-deck-anniversary = 週年版（57 張）
option-match-deck-none = 只用自己寫的卡
help-match-deck-standard = 自己寫的卡也會洗進去。
help-match-deck-anniversary = 多 17 張卡。自己寫的卡也會洗進去。
help-match-deck-none = 不使用現成的問題卡。
option-match-blanks = 空白卡
help-match-blanks = 抽到空白卡，出題者說什麼詞都可以。

## The table's own cards

match-own = 自己寫卡
match-own-used = 已用 { $count } 張
match-own-alone = 只用這些卡
match-own-shuffled = 這些卡會跟現成的問題卡洗在一起。
match-own-count = 這桌自己寫了 { $count } 張卡
match-own-only = 只用這桌自己寫的 { $count } 張卡

## Combinations that cannot be played

match-objection-level = 不能這樣改：只有國際版才有主題 5。
match-objection-questions = 不能這樣改：每題要出一張牌，{ $hand } 張手牌答不了 { $questions } 題。
match-objection-deck = 不能這樣改：這樣牌庫就空了。請先寫幾張自己的卡。

## What the server refuses, by its code

error-illegal_clue = 這個詞犯規了，換一個吧。
error-level_not_in_edition = 這個版本沒有這種難度。
error-no_prompt_cards = 牌庫是空的。請選一副牌，或自己寫幾張。
error-too_many_cards = 自己寫的卡一桌最多 { LIMIT("cards") } 張，加起來不能超過 { LIMIT("cardBytes", per: 1024) } KB。
error-too_many_questions = 題數不能比手牌多。
