"""The plain parts of which panels and dialogs are made."""
