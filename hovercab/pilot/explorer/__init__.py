"""The explorer: tries things with the real rules, and so can fly any shift. Start at `pilot`.

A `journey` asks for the `next_errand`, and lets `leg_search` try it again and again in the
`simulator`: each try from a checkpoint in the `archive`, in another `style` and with another
opening. `maps/` shows the way to a goal, and `steering/` chooses the controls of each beat.
"""
