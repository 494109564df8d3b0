"""Flights that can be flown again.

`recording` makes a replay of a flight, and `file` is its format. `staging` gets its shift back out
of it, and `playback` flies it again, for a viewer, a check or a `ghost`.
"""
