progress-streak = 連續天數
progress-days = 玩過的天數
progress-guesses = 目測過的目標
progress-unsaved = 這個瀏覽器沒有儲存你的進度。關閉頁面前，請把它儲存到檔案。
erase = 清除進度
erase-confirm = 永久清除全部進度
erased = 進度已清除。
progress-save = 備份與還原
