"""Teaches the Coloretto networks by self-play. `python -m training` rebuilds the weights."""
