"""Things that are only there to look at. `kinds` is the way in."""
