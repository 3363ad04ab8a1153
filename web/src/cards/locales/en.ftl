cards-write = Write a card
cards-import = Paste or upload a list
cards-none = No cards of your own yet. Those you add stay on this device for next time.
cards-close = Close

## The cards on this device

cards-in-use = Your cards: { $used } of { $count } in use
cards-use = Use
cards-use-card = Use “{ $topic }”
cards-use-all = Use all
cards-use-none = Use none
cards-change-card = Change “{ $topic }”
cards-delete-card = Delete “{ $topic }”
cards-delete-all = Delete all
cards-download = Download as CSV
cards-show-all = Show all { $count }
cards-show-fewer = Show fewer
cards-added = { $count ->
    [0] Already in use: nothing to add.
    [one] Added a card.
   *[other] Added { $count } cards.
}
cards-changed = Changed the card.
cards-deleted = { $count ->
    [one] Deleted a card.
   *[other] Deleted { $count } cards.
}
cards-undo = Undo
cards-table-full = A table takes at most { LIMIT("cards") } cards, and { LIMIT("cardBytes", per: 1024) } KB. Your cards are kept: untick some to make room.
cards-unsaved = This browser cannot keep your cards. They work at this table; download them for next time.

## Writing a card

cards-change-title = Change the card
cards-write-help = One to five topics, from easy to hard.
cards-topic = Topic { $number }
cards-topic-example = In our fridge
cards-needs-topic = Write at least one topic.
cards-add = Add the card
cards-cancel = Cancel
cards-save = Save

## A list

cards-import-help = One card on each line: up to five topics, with commas between them. Or choose a workbook, or a text or CSV file.
cards-list = Your list
cards-list-example =
    A snack, Our school, Summer
    A pet, Grandma’s kitchen
cards-choose-file = Choose a file
cards-other-file = Choose another file
cards-paste-instead = Paste instead
cards-reading = Reading…
cards-preview = { $count ->
    [one] Preview: one card
   *[other] Preview: { $count } cards
}
cards-add-list = { $count ->
    [one] Add this card
   *[other] Add { $count } cards
}
cards-ticks = Untick the rows and columns that hold no topics.
cards-row = Row { $number }
cards-column = Column { $number }
cards-unfit = A card takes five topics, of up to { LIMIT("topic") } characters each. Untick a column or a row.
cards-other-readings = Or did you mean it like this?
cards-fewer-columns = Only these columns
cards-skip = The first line is a title
cards-sheet = Sheet “{ $name }”
cards-repeats = { $count ->
    [one] One repeated card is left out.
   *[other] { $count } repeated cards are left out.
}
cards-settings = Change how the list is read
cards-setting-separator = Between topics
cards-setting-encoding = Encoding
cards-setting-card = One card is
cards-unit-line = A line of topics
cards-unit-cell = Each topic on its own
cards-automatic = Automatic
cards-separator-comma = Comma ( , )
cards-separator-wide-comma = Full-width comma (，)
cards-separator-persian-comma = Persian comma ( ، )
cards-separator-any-comma = Any comma
cards-separator-semicolon = Semicolon ( ; )
cards-separator-wide-semicolon = Full-width semicolon (；)
cards-separator-persian-semicolon = Persian semicolon ( ؛ )
cards-separator-any-semicolon = Any semicolon
cards-separator-list-comma = List comma (、)
cards-separator-bar = Bar ( | )
cards-separator-tab = Tab
cards-separator-space = Space
cards-separator-any = Any separator
cards-separator-none = Nothing: a topic a line

## Why a list is refused

cards-refused-too_large = The list is larger than { LIMIT("cardBytes", per: 1024) } KB.
cards-refused-too_many_cards = The list has more than { LIMIT("cards") } cards. Split it into shorter ones.
cards-refused-no_cards = The list has no cards: it is empty, or holds only a title or header.
cards-refused-spreadsheet = This spreadsheet cannot be read: it is damaged, locked, or not Excel’s or OpenDocument’s. Save it as CSV, or copy its cells and paste them.
cards-refused-workbook_too_large = This workbook is too large. Copy the cards’ cells and paste them.
cards-refused-document = This file is a document (Word, PDF or rich text). Copy its text and paste it.
cards-refused-not_text = This is not a list. Choose a workbook, or a text or CSV file.
cards-refused-wrong_encoding = Line { $line } is damaged, or is in another encoding. Mend it, and save the file as UTF-8.
cards-refused-lost_characters = The letters on line { $line } became question marks when the file was saved. Save it again as “CSV UTF-8”.
cards-refused-ambiguous_separator = The list uses more than one kind of separator. How should line { $line } be split?
cards-refused-unclosed_quote = Line { $line } opens a quotation mark and does not close it.
cards-refused-too_many_topics = Line { $line } has more than five topics. If a topic has a comma in it, put quotes around that topic.
cards-refused-topic_too_long = Line { $line } has a topic of more than { LIMIT("topic") } characters.
cards-refused-stacked_marks = Line { $line } has a letter with too many accents on it.
cards-refused-rate_limited = Too many lists at once. Wait a moment, then try again.
cards-unreachable = The list could not be sent. Check your connection, then try again.
cards-retry = Try again
