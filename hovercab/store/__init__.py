"""What the game keeps for a player between runs. `profile` is the way in."""
