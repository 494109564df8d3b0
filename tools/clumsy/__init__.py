"""A model of a person with a keyboard. docs/difficulty.md says what it is for.

Start at `pilot`: its `eyes` look, with the errors in `failings`; a `leg` says what speed it wants
on a `route` from the `atlas`; and its `hands` press the keys.
"""
