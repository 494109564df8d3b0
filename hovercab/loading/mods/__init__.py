"""Mods: folders and ZIPs of content. The base game is one too.

A `mod` lists its files, and a `stack` looks a name up in several. `reader` loads a mod whole or
not at all, and `code` runs its Python. The `registry` holds all the mods that a player has.
"""
