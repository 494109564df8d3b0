"""What the editor does with files, and what it asks the author on the way."""
