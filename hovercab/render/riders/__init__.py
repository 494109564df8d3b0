"""Passengers, and what they say."""
