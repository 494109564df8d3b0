"""The shift editor, without its window: the document, its edits, and its checks."""
