"""The measures of space and time. x runs to the right, and y runs down."""

from math import floor

STEPS_PER_SECOND = 120
STEP = 1 / STEPS_PER_SECOND

SCREEN_WIDTH = 640
SCREEN_HEIGHT = 400
TOP = 22  # the status bar ends here
CEILING = 36  # solid above here, but for the gate
DECK_THICKNESS = 5
NARROWEST_PAD = 24
LARGEST_MASK = 640, 400  # that is made pixel by pixel; a plain box can be larger
LARGEST_CRAFT = 128  # in width and in height

NORMAL_GRAVITY = 110.0

NEGLIGIBLE = 1e-9  # how far a sum over many steps may miss its bound


def nearest(value: float) -> int:
    """Round halves up. Python's `round` sends them to the even side, so edges would wobble."""
    return floor(value + 0.5)


def steps(seconds: float) -> int:
    """A duration in whole steps."""
    return floor(seconds * STEPS_PER_SECOND + 0.5)
