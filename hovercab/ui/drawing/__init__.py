"""Sprites and scenery to pixels, in a few calls to the graphics card.

Start with `screen.py`, which is all that a scene sees. It bakes each sprite into the `atlas`,
and draws them as `quads` on the `back_buffer`. `scenery/` draws what lies behind them.
"""
