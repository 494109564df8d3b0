"""Sprites that tell the player something: menus, the status bar, marks and the map."""
