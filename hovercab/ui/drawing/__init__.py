"""Sprites to pixels, in a few calls to the graphics card."""
