game-master = Color Master
about-master = Color Match in teams that keep changing. Read your partners’ minds, and outscore everyone.
facts-master = { $least }–{ $most } players · in teams
preset-match-relaxed = Relaxed
preset-match-relaxed-about = Sound-alikes are allowed, and two cards are blank.
