"""The author's shifts as a campaign: `my_shifts.py` packs them, and `dialog.py` lists them."""
