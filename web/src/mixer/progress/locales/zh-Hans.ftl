progress-streak = 连续天数
progress-days = 玩过的天数
progress-guesses = 目测过的目标
progress-unsaved = 这个浏览器没有保存你的进度。关闭页面前，请把它保存到文件。
erase = 清除进度
erase-confirm = 永久清除全部进度
erased = 进度已清除。
progress-save = 备份与恢复
