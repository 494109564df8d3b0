"""Plain data: all that a world is made of. What happens to it is in `systems`."""
