"""Flights that can be flown again: their file, their making, and their playing."""
