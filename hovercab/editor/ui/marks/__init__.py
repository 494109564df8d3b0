"""What is drawn over the field. `lasting.py` stays still, and the rest follow the pointer."""
