"""Players that choose a move from one seat's view."""
