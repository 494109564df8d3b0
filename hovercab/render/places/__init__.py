"""Decks, the gate, and the pieces of scenery that are entities of their own."""
