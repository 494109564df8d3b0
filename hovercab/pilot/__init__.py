"""The steady pilot, and the proof that a shift can be flown."""
