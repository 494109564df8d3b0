"""Hands what the sound systems and the menus ask for to the loudspeaker, and makes the voices."""
