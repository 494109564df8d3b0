"""Which scene follows which."""
