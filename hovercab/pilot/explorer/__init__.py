"""The part of the ace that searches with the real rules, and so can fly any shift."""
