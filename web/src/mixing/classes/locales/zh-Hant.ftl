class-add = 加入班級紀錄
class-new = 新班級
class-make-and-add = 建立並加入
class-added = 已加入{ $name }。開啟班級紀錄
classes-unsaved = 瀏覽器無法儲存班級紀錄：儲存空間已滿或被停用。關閉頁面前，請把成績儲存為 CSV。
