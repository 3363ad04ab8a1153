"""Coloretto compiled by Numba, for search. The server never imports it."""
