"""Descriptions in, a running world out.

Start at `flight`: one shift being flown. `spawn` makes its entities, `log` remembers its controls
for a replay, and `career` strings flights together.
"""
