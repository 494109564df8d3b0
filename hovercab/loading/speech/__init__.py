"""Voices, phonemes and spellings. The `library` gives them by name."""
