"""Shapes in, pictures out, with skia and without a window.

scenery/     what stands still; `still` paints one screen of it, and is the place to start
ambience/    what moves only to be looked at
sprites/     the things of every shift; a part's own pictures are beside its system, in render/
interface/   menus, the status bar and other signs

They share `pen` (skia's paints and paths), `brush` (a shape in a line), `style` (the game's
colours), `lettering`, `materials` with their patterns/, and `sprite`, a picture for any resolution.
"""
