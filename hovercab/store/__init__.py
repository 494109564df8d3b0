"""What the game keeps for a player between runs. `profile` is the way in.

`settings`, `records` and `careers` are each a file's format, and `kept` reads and writes them.
"""
