"""The window: the only importer of arcade."""
