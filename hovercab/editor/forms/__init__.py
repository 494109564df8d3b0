"""The values in the side panel. Each is a `FormField`, which can write itself to the text."""
