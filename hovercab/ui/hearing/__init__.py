"""A flight as it is heard."""
