progress-streak = Daily streak
progress-days = Days played
progress-guesses = Targets by eye
progress-unsaved = This browser is not saving your progress. Save it to a file before you close the page.
erase = Erase progress
erase-confirm = Erase it all for good
erased = Your progress was erased.
progress-save = Save or restore everything
