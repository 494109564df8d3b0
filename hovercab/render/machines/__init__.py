"""The pictures and hums of what acts on a craft that comes to it."""
