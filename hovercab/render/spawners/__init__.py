"""The pictures of what sends things out."""
