"""The pictures of what a craft hauls."""
