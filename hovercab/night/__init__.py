"""The Long Night and the daily, as plain data and functions. Nothing here needs a window.

Start at `run`, which has the state and its rules. `flights` flies, leaves and resumes one of its
shifts, and `daily` makes and verifies the replay of a whole run.
"""
