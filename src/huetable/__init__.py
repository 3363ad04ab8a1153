"""Huetable: Color Match, Coloretto and Color Mixer, played in a browser."""

import sys

from huetable.released import MovedModules

sys.meta_path.append(MovedModules())
