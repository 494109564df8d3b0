"""Cues for what is seen and heard. No rule reads them."""
