"""Sounds, instruments and tunes. The `catalogue` gives them by name.

`tunes` reads the `notation` of a file, and `arranging` turns that into a `score`.
"""
