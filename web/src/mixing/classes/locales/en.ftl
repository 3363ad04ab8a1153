class-add = Add to a class
class-new = New class
class-make-and-add = Make and add
class-added = Added to { $name }. Open its class book
classes-unsaved = This browser could not store the class book: its storage is full or blocked. Save the results as CSV before you close the page.
