"""The multiplier for good flying."""
