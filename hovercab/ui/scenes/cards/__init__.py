"""Small scenes over a dimmed flight. Each is a `card.Card`."""
