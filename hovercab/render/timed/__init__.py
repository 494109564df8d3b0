"""What changes by the clock: blinking, beams, growth, tides and gravity."""
