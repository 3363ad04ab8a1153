"""The Coloretto bots and the coach. Only `kernel`, `search` and `coach` load Numba."""
