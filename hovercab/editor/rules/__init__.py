"""Making rules with the mouse: `wiring.py` joins two things, and `panel.py` has the menus."""
