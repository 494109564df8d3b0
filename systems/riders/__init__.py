"""A ride, from the call to the fare."""
