"""A flight as it is seen. All of it reads the world, and none of it changes the world.

Start with `show.py`. In each frame it steps the flight, makes a `Moment` (`moment.py`), and hands
that to all that draws, from the back to the front:

- `field/`: what any shift has, such as craft, decks, riders and particles;
- `parts/`: what the rarer components look like, such as portals and bosses;
- `hud/`: what only tells the player something, such as the status bar.

`camera.py` says what is in view, and `errand.py` where the player should go next.
"""
