huetable = Huetable
language = 語言
theme = 外觀
theme-auto = 跟隨系統
theme-light = 淺色
theme-dark = 深色
