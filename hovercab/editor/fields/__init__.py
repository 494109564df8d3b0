"""The values that the side panel shows. Each is a `Field`, which can write itself to the text."""
