"""The pictures and hums of what goes its own way."""
