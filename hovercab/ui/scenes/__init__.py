"""One View for each screen. None knows what comes after it: `flows` do.

`scene` is what the window asks of each, and `play` is the flight.
"""
