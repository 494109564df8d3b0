"""A formant synthesizer. Text goes one way through it:

reading (numerals, words, rewriting) → timing → melody and mouth → throat and hiss → samples.
"""
