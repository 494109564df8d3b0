"""The pictures of the editor."""
