"""Which scene follows which. `front` is the title's flow, from which all others begin.

`flying` is what the ways of flying share: a `career`, a `trial`, and the `workshop` of one file.
"""
