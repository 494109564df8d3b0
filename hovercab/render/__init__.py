"""Frames: a flight as it is seen and heard. All of it reads the world, and changes no rule.

Start with `schedule.py`, the order of the render and sound systems. `system.py` says what such a
system is, `canvas.py` and `mixer.py` what it works with, and `renderer.py` runs them for one
player. The systems are in families, named as those of the rules are.
"""
