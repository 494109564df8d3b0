"""Shapes in, pictures out."""
