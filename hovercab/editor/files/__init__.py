"""Opening, saving and exporting; the safety copy; and what the editor remembers."""
