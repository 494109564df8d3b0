"""The base game as data, laid out as a mod."""
