"""Whatever has a Body: drawn by its shapes, or as a box, with a rim that says what a touch does."""
