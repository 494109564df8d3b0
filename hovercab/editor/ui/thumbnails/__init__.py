"""One thing's picture by itself: for the palette, and to follow the pointer."""
