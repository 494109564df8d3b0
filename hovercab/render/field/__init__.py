"""What any shift has in its field. `things.py` decides how an entity with a Look is drawn."""
