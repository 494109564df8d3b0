"""What stands still in a shift, and the `ambience` that moves in it.

`current.py` holds one of three ways to show it: a `still` of one screen, `scrolling` layers of
`tiles` for a large field, or the editor's `survey` at any zoom.
"""
