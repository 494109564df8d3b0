"""What flies any craft: its jets, gear and fuel, the air, and the way down to a deck."""
