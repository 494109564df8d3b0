"""Voices, phonemes and spellings, from files to checked descriptions."""
