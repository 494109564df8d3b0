"""Effects and music to samples, and the mixer."""
