"""Judges Coloretto positions: networks taught by self-play, with a shallow search on top.

Everything here works on many positions at once, which are the last axis of every array.
"""
