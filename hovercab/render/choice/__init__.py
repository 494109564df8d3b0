"""A choice of fares: who waits, who is aboard, and the multiplier. Only `waiting` brings it."""
