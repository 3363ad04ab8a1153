cards-write = 写一张卡
cards-import = 粘贴或上传列表
cards-none = 还没有自己的卡。添加的卡会保存在这台设备上，下次还能用。
cards-close = 关闭

## The cards on this device

cards-in-use = 你的卡：共 { $count } 张，使用 { $used } 张
cards-use = 使用
cards-use-card = 使用“{ $topic }”
cards-use-all = 全部使用
cards-use-none = 全部不用
cards-change-card = 修改“{ $topic }”
cards-delete-card = 删除“{ $topic }”
cards-delete-all = 全部删除
cards-download = 下载为 CSV
cards-show-all = 显示全部 { $count } 张
cards-show-fewer = 收起
cards-added = { $count ->
    [0] 已经在使用，无需添加。
   *[other] 已添加 { $count } 张卡。
}
cards-changed = 已修改这张卡。
cards-deleted = 已删除 { $count } 张卡。
cards-undo = 撤销
cards-table-full = 一桌最多用 { LIMIT("cards") } 张卡，共 { LIMIT("cardBytes", per: 1024) } KB。你的卡都还在，取消勾选一些就能腾出位置。
cards-unsaved = 这个浏览器无法保存你的卡。这一桌照常能用；想下次再用，请先下载。

## Writing a card

cards-change-title = 修改这张卡
cards-write-help = 一到五个主题，由易到难。
cards-topic = 主题 { $number }
cards-topic-example = 我们家的冰箱里
cards-needs-topic = 请至少写一个主题。
cards-add = 添加这张卡
cards-cancel = 取消
cards-save = 保存

## A list

cards-import-help = 一行一张卡，每张一到五个主题，用逗号隔开。也可以选择 Excel 表格、文本或 CSV 文件。
cards-list = 你的列表
cards-list-example =
    零食，我们学校，夏天
    宠物，奶奶的厨房
cards-choose-file = 选择文件
cards-other-file = 换一个文件
cards-paste-instead = 改为粘贴
cards-reading = 正在读取…
cards-preview = 预览：{ $count } 张卡
cards-add-list = 添加这 { $count } 张卡
cards-ticks = 不是主题的行和列，取消勾选就行。
cards-row = 第 { $number } 行
cards-column = 第 { $number } 列
cards-unfit = 一张卡最多五个主题，每个最多 { LIMIT("topic") } 个字符。请取消勾选一些行或列。
cards-other-readings = 还是说，应该这样读？
cards-fewer-columns = 只用这几列
cards-skip = 第一行是标题
cards-sheet = 工作表“{ $name }”
cards-repeats = 已略过 { $count } 张重复的卡。
cards-settings = 调整读取方式
cards-setting-separator = 主题之间的分隔符
cards-setting-encoding = 编码
cards-setting-card = 一张卡是
cards-unit-line = 一整行
cards-unit-cell = 单独一个主题
cards-automatic = 自动
cards-separator-comma = 半角逗号（,）
cards-separator-wide-comma = 全角逗号（，）
cards-separator-persian-comma = 波斯文逗号（،）
cards-separator-any-comma = 任何逗号
cards-separator-semicolon = 半角分号（;）
cards-separator-wide-semicolon = 全角分号（；）
cards-separator-persian-semicolon = 波斯文分号（؛）
cards-separator-any-semicolon = 任何分号
cards-separator-list-comma = 顿号（、）
cards-separator-bar = 竖线（|）
cards-separator-tab = 制表符
cards-separator-space = 空格
cards-separator-any = 任何分隔符
cards-separator-none = 不分隔：一行一个主题

## Why a list is refused

cards-refused-too_large = 列表超过了 { LIMIT("cardBytes", per: 1024) } KB。
cards-refused-too_many_cards = 列表超过了 { LIMIT("cards") } 张卡，请分成几份。
cards-refused-no_cards = 列表里没有卡：它是空的，或者只有标题或表头。
cards-refused-spreadsheet = 这个表格无法读取：可能已损坏、已加密，或不是 Excel 或 OpenDocument 格式。请另存为 CSV，或复制单元格后粘贴。
cards-refused-workbook_too_large = 这个表格太大了。请复制写有卡片的单元格后粘贴。
cards-refused-document = 这是一份文档（Word、PDF 或 RTF）。请复制其中的文字后粘贴。
cards-refused-not_text = 这不是列表。请选择表格、文本或 CSV 文件。
cards-refused-wrong_encoding = 第 { $line } 行已损坏，或者用了别的编码。请改好后另存为 UTF-8。
cards-refused-lost_characters = 第 { $line } 行的文字在保存时变成了问号。请重新另存为“CSV UTF-8”。
cards-refused-ambiguous_separator = 列表里用了不止一种分隔符。第 { $line } 行应该怎么分？
cards-refused-unclosed_quote = 第 { $line } 行的引号没有闭合。
cards-refused-too_many_topics = 第 { $line } 行超过了五个主题。如果某个主题里有逗号，请给它加上引号。
cards-refused-topic_too_long = 第 { $line } 行有一个主题超过了 { LIMIT("topic") } 个字符。
cards-refused-stacked_marks = 第 { $line } 行有个字上叠了太多附加符号。
cards-refused-rate_limited = 操作太频繁，请稍后再试。
cards-unreachable = 列表没能发送。请检查网络后再试。
cards-retry = 重试
