"""What a pilot knows of a shift before it flies, as arrays. `survey` holds it all.

`motion` is how the craft moves, `chart` where it fits, and `traffic` where lifts and movers will
be. `forecast` finds that out for things that do not simply swing.
"""
