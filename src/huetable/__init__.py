"""Huetable: Color Match, Coloretto and Color Mixer, played in a browser."""
