"""The pictures and hums of the other ways to fly."""
