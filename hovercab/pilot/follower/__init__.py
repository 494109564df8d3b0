"""The route-follower: a cheap pilot with human failings. docs/difficulty.md says what it is for.

Start at `pilot`. Its `eyes` look, with the errors of one of the `skills`. Its `atlas` finds a
`route`, a `leg` says what speed it wants on that, and its `hands` press the keys.

Places and speeds are complex numbers here: x + yj.
"""
