results-paste = Paste what your class handed in, all together. It stays on this device.
results-broken = The result at line { $line } is left out: it is cut short, has lost its line breaks, or does not add up.
results-none = There is no result here. Each has a line with the lesson’s code, and one for each target.
results-count = Handed in: { $count }
results-check = Matched on check
