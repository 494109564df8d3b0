"""The window: the only part that imports arcade. Start at `launch`, and then read `window`.

A key or button goes through `controls` to the scene that is shown. `scenes` are the screens, and
`flows` say which follows which. A scene that flies has a `show`, which steps the flight and puts
sprites on the screen of `drawing`; `hearing` makes its sound. `editor` is a scene with its parts.
"""

import pyglet

# These are read as arcade is imported.
pyglet.options.audio = ("silent",)  # the game has a mixer of its own
pyglet.options.debug_gl = False  # it would ask for errors after every call
pyglet.options.shadow_window = False  # or importing its table of keys would need a display
