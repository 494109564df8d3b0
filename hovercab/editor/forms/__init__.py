"""The values in the side panel. Each is a `Field`, which can write itself to the text."""
