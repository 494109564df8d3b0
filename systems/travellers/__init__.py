"""What goes its own way, and what goes along with it."""
