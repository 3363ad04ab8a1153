results-paste = Paste what your class handed in, all together. It stays on this device.
results-broken = The result at line { $line } is left out: it is cut short, has lost its line breaks, or does not add up.
results-none = There is no result here. Each has a line with the lesson’s code, and one for each target.
results-count = Handed in: { $count }
results-check = Matched on check
results-clear = Clear
classes-about = Make a class, and add results to it from a race, from homework, or by pasting what pupils hand in. You will see who is improving, and what the class finds hardest.
classes-kept = The class book is on this device only. Keep a copy in a save file.
class-make = Make
class-size = { $pupils ->
    [one] 1 pupil
    *[other] { $pupils } pupils
}, { $sheets ->
    [one] 1 set of results
    *[other] { $sheets } sets of results
}
class-leans = Usual error: { $error }.
class-line = Higher is closer to the targets
class-hardest = What the class finds hardest
class-hardest-about = Each target, and beside it a typical first mix.
class-fault = { $error }: { $count } of { $all }
class-pupils = Pupils
class-pupils-about = Each number is how far off a pupil’s first mixes typically were, before any advice. Lower is better, and 3 is a match. Some lessons are harder than others: the fairest trend comes from setting one again.
class-trend = Trend
class-habit = Usual error
class-miss = typical first miss
class-whole = Whole class
class-save = Save the class as CSV
trend-better = Improving
trend-steady = Steady
trend-worse = Slipping
trend-early = Too early to tell
spellings = One pupil with two names?
spelling-from = This name
spelling-to = is the same pupil as
spelling-merge = Merge
spelling-is = { $spelling } is { $name }
spelling-separate = Separate
sheet-title = Title
sheet-date = Date
sheet-remove = Remove these results
class-change = Rename or remove this class
class-name = Name of the class
class-rename = Rename
class-remove = Remove the class and all its results
