"""One View for each screen. None knows what comes after it: `flows` do.

Each is a `window.Scene`. `play` is the flight; the rest are `cards` over it, or menus' `pages`.
"""
