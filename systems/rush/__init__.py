"""A Rush: its clock, and its riders without end."""
