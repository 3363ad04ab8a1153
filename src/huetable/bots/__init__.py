"""Players that choose a move from one seat's view."""

LEVELS = ("random", "beginner", "easy", "normal", "skilled", "hard")
