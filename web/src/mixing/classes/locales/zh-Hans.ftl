class-add = 加入班级记录
class-new = 新班级
class-make-and-add = 新建并加入
class-added = 已加入{ $name }。打开班级记录
classes-unsaved = 浏览器无法保存班级记录：存储已满或被禁用。关闭页面前，请把成绩保存为 CSV。
