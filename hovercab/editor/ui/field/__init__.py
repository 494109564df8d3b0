"""The shift as the game would show it. `canvas.py` draws it."""
