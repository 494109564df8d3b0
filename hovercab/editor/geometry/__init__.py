"""Where things are in the field: their outlines, their handles, and what they snap to."""
