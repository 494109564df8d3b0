"""What acts on a craft that comes to it."""
