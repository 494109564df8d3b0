"""Makes a shift file from a seed and a level. Start with `shifts.py`.

`layout.py` sets pieces in a field, `ways.py` finds where a craft has room, `fares.py` chooses pads
and riders that those ways join, and `tricks.py` adds only what leaves them open. All of it counts
in whole numbers, and takes its luck from `dice.py`, so that a seed gives the same bytes anywhere.
"""
