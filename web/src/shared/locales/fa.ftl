huetable = Huetable
language = زبان
theme = پوسته
theme-auto = خودکار
theme-light = روشن
theme-dark = تیره
