"""Blueprints: things as lists of components, with shapes for their picture and their mask.

`reader` reads a file's `parts` and `shapes` over those of its parent, which `inheritance` finds.
`assembly` works out the rest. Passengers are read with the same pieces.
"""
