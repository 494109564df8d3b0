"""The bars and panels around the field. `panels.py` gathers their widgets."""
