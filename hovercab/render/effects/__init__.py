"""What cues set off: particles, floating words and sounds."""
