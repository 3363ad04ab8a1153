"""Two players under `classic`: a round has six cards at most, so it can be searched to its end.

The arrays here have an axis for each column, which runs over the piles that can still be added to it.
"""
