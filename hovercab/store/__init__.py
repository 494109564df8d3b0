"""What the game keeps for a player between runs. `profile` is the way in.

`settings`, `records` and `careers` are each a file's format, and `json_store` reads and writes
them. `standings` is one campaign's share of it all: `identity` says which share is a mod's, and
`layouts` which version of a shift a best time is for. `installing` adds and updates mods.
"""
