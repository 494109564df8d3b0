"""The editor's files beside the shift itself: the safety copy, its preferences and the export."""
