"""A window that behaves the same on every desktop. Start at `window`.

`native` says what differs between systems. `x11`, `windows` and `macos` supply that, and mend what
pyglet 2.1 gets wrong there. They override its private methods, so read them when it is upgraded.
"""
