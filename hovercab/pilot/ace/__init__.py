"""The ace: searches for the quickest clean flight."""
