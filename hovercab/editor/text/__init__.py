"""A shift file as its author wrote it, and edits that touch only the words that they must.

`rows.py` is the file, and `items.py` one line. The rest are edits of either.
"""
