game-race = Color Race
about-race = One color, and the whole room mixes it by eye. Who comes closest?
facts-race = { $least }–{ $most } players · a party or a class
race-private = In a race, your mixes go to the table, and everyone sees them.
race-end-note = To keep the results, use Finish now instead, once no round is open.
race-lesson = { $count ->
    [one] One target
    *[other] { $count } targets
} from a lesson, in place of random ones.
race-choose-lesson = Race a lesson instead
race-drop-lesson = Use random targets

preset-race-party = Party
preset-race-party-about = Everyone mixes, the host too.
preset-race-classroom = Classroom
preset-race-classroom-about = The host only leads, and their screen is for the projector.
preset-race-homework = Homework
preset-race-homework-about = Pupils mix when they like, over some days, and only the host sees the results.
preset-race-inks = Light and ink
preset-race-inks-about = Six rounds, RGB and CMY in turn.

option-race-rounds = Rounds
help-race-rounds = Each has a random target. A lesson has its own.
option-race-mode = Sliders
option-race-mode-rgb = RGB
option-race-mode-cmy = CMY
option-race-mode-both = Both in turn
help-race-mode-rgb = Add red, green and blue light to black.
help-race-mode-cmy = Add ideal cyan, magenta and yellow ink to white.
help-race-mode-both = RGB first, then CMY.
option-race-formula = Judged by
option-race-formula-de76 = Delta E 1976
option-race-formula-de2000 = CIEDE2000
help-race-formula-de76 = The straight distance in CIELAB.
help-race-formula-de2000 = Closer to what people see, and more forgiving of vivid colors.
option-race-leader_mixes = The host mixes too
help-race-leader_mixes = Turn it off for a teacher.
option-race-pace = Pace
option-race-pace-together = Together
option-race-pace-own = Each their own
help-race-pace-together = One round at a time, with a reveal.
help-race-pace-own = For homework. The host can start before anyone has come.
race-objection-pace = Not changed: at their own pace, the host does not mix.
