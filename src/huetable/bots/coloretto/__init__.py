"""The Coloretto bots and the coach."""
