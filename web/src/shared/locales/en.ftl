huetable = Huetable
language = Language
theme = Theme
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
