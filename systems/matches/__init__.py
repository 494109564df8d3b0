"""Several cabs: how they meet, and the ways to play."""
