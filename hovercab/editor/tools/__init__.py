"""What the pointer does. A tool sketches an edit as it goes, and commits it as one step."""
