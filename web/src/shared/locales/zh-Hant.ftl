huetable = Huetable
language = 語言
theme = 外觀
theme-auto = 依系統設定
theme-light = 淺色
theme-dark = 深色
