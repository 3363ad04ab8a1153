game-mixer = Color Mixer
about-mixer = Mix light or ink with three sliders, until the eye cannot tell your color from the target.
facts-mixer = 1 player · a puzzle for the eye
daily-mixer = Daily colors
daily-about-mixer = Mix five colors by eye.
