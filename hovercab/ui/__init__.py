"""The window: the only part that imports arcade."""

import pyglet

# These are read as arcade is imported.
pyglet.options.audio = ("silent",)  # the game has a mixer of its own
pyglet.options.debug_gl = False  # it would ask for errors after every call
pyglet.options.shadow_window = False  # or importing its table of keys would need a display
