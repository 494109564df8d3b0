"""A formant synthesizer. Start at `speaker`. Text goes one way through it:

reading (numerals, words, rewriting) → phrases → timing → melody and mouth → throat and hiss.
"""
