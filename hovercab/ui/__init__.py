"""The game's window and its screens. Start at `launch`, and then read `window`.

A key or button goes from the `desktop` through `controls` to the scene that is shown. `scenes` are
the screens, and `flows` say which follows which. What `hovercab.render` makes of a flight goes to
the graphics card through `drawing`, and to the sound process through `audio`.
"""

import pyglet

from hovercab.heap import do_without

# These are read as arcade is imported.
pyglet.options.audio = ("silent",)  # the game has a mixer of its own
pyglet.options.debug_gl = False  # it would ask for errors after every call
pyglet.options.shadow_window = False  # or importing its table of keys would need a display
# pyglet reads no media files for the game. It would search long for FFmpeg, and load all of GTK.
do_without("pyglet.media.codecs.ffmpeg_lib", "pyglet.image.codecs.gdkpixbuf2")
