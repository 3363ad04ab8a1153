cards-write = 寫一張卡
cards-import = 貼上或上傳清單
cards-none = 還沒有自己的卡。新增的卡會儲存在這台裝置上，下次還能用。
cards-close = 關閉

## The cards on this device

cards-in-use = 你的卡：共 { $count } 張，使用 { $used } 張
cards-use = 使用
cards-use-card = 使用「{ $topic }」
cards-use-all = 全部使用
cards-use-none = 全部不用
cards-change-card = 修改「{ $topic }」
cards-delete-card = 刪除「{ $topic }」
cards-delete-all = 全部刪除
cards-download = 下載為 CSV
cards-show-all = 顯示全部 { $count } 張
cards-show-fewer = 收合
cards-added = { $count ->
    [0] 已經在用了，不用再加。
   *[other] 已新增 { $count } 張卡。
}
cards-changed = 已修改這張卡。
cards-deleted = 已刪除 { $count } 張卡。
cards-undo = 復原
cards-table-full = 一桌最多用 { LIMIT("cards") } 張卡，共 { LIMIT("cardBytes", per: 1024) } KB。你的卡都還在，取消勾選一些就能空出位置。
cards-unsaved = 這個瀏覽器無法儲存你的卡。這一桌照常能用；想下次再用，請先下載。

## Writing a card

cards-change-title = 修改這張卡
cards-write-help = 一到五個主題，由簡單到難。
cards-topic = 主題 { $number }
cards-topic-example = 我們家的冰箱裡
cards-needs-topic = 請至少寫一個主題。
cards-add = 新增這張卡
cards-cancel = 取消
cards-save = 儲存

## A list

cards-import-help = 一行一張卡，每張一到五個主題，用逗號隔開。也可以選擇 Excel 試算表、文字或 CSV 檔案。
cards-list = 你的清單
cards-list-example =
    零食，我們學校，夏天
    寵物，阿嬤的廚房
cards-choose-file = 選擇檔案
cards-other-file = 換一個檔案
cards-paste-instead = 改為貼上
cards-reading = 正在讀取…
cards-preview = 預覽：{ $count } 張卡
cards-add-list = 新增這 { $count } 張卡
cards-ticks = 不是主題的列和欄，取消勾選就好。
cards-row = 第 { $number } 列
cards-column = 第 { $number } 欄
cards-unfit = 一張卡最多五個主題，每個最多 { LIMIT("topic") } 個字元。請取消勾選一些列或欄。
cards-other-readings = 還是應該這樣讀？
cards-fewer-columns = 只用這幾欄
cards-skip = 第一行是標題
cards-sheet = 工作表「{ $name }」
cards-repeats = 已略過 { $count } 張重複的卡。
cards-settings = 調整讀取方式
cards-setting-separator = 主題之間的分隔符號
cards-setting-encoding = 編碼
cards-setting-card = 一張卡是
cards-unit-line = 一整行
cards-unit-cell = 單獨一個主題
cards-automatic = 自動
cards-separator-comma = 半形逗號（,）
cards-separator-wide-comma = 全形逗號（，）
cards-separator-persian-comma = 波斯文逗號（،）
cards-separator-any-comma = 任何逗號
cards-separator-semicolon = 半形分號（;）
cards-separator-wide-semicolon = 全形分號（；）
cards-separator-persian-semicolon = 波斯文分號（؛）
cards-separator-any-semicolon = 任何分號
cards-separator-list-comma = 頓號（、）
cards-separator-bar = 直線（|）
cards-separator-tab = 定位字元
cards-separator-space = 空格
cards-separator-any = 任何分隔符號
cards-separator-none = 不分隔：一行一個主題

## Why a list is refused

cards-refused-too_large = 清單超過了 { LIMIT("cardBytes", per: 1024) } KB。
cards-refused-too_many_cards = 清單超過了 { LIMIT("cards") } 張卡，請分成幾份。
cards-refused-no_cards = 清單裡沒有卡：內容是空的，或只有標題。
cards-refused-spreadsheet = 這個試算表無法讀取：可能已損毀、已加密，或不是 Excel 或 OpenDocument 格式。請另存為 CSV，或複製儲存格後貼上。
cards-refused-workbook_too_large = 這個試算表太大了。請複製寫有卡片的儲存格後貼上。
cards-refused-document = 這是一份文件（Word、PDF 或 RTF）。請複製其中的文字後貼上。
cards-refused-not_text = 這不是清單。請選擇試算表、文字或 CSV 檔案。
cards-refused-wrong_encoding = 第 { $line } 行已損毀，或者用了別的編碼。請改好後另存為 UTF-8。
cards-refused-lost_characters = 第 { $line } 行的文字在存檔時變成了問號。請重新另存為「CSV UTF-8」。
cards-refused-ambiguous_separator = 清單裡用了不只一種分隔符號。第 { $line } 行應該怎麼分？
cards-refused-unclosed_quote = 第 { $line } 行的引號沒有成對。
cards-refused-too_many_topics = 第 { $line } 行超過了五個主題。如果某個主題裡有逗號，請在前後加上引號。
cards-refused-topic_too_long = 第 { $line } 行有一個主題超過了 { LIMIT("topic") } 個字元。
cards-refused-stacked_marks = 第 { $line } 行有個字疊了太多附加符號。
cards-refused-rate_limited = 操作太頻繁，請稍後再試。
cards-unreachable = 清單送不出去。請檢查網路後再試。
cards-retry = 重試
