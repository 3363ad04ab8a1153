"""Lobbies, seats, timers, and the one path that every move takes."""
