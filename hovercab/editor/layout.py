"""Where the parts of the editor are on the screen."""

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, TOP
from hovercab.art.edges import Edges

PORT: Edges = 0, TOP, 512, 338  # through which the field is seen
TOOLS_TOP, STRIP_TOP, HINT_TOP = 340.0, 367.0, 389.0
SIDE: Edges = PORT[2], TOP, SCREEN_WIDTH, SCREEN_HEIGHT
LEFT, WIDTH = SIDE[0] + 4, SIDE[2] - SIDE[0] - 8  # of what is in the side panel
SHEET: Edges = LEFT, TOP + 20, LEFT + WIDTH, 288  # under its tabs
TIME_TOP, STATUS_TOP = 292.0, 308.0
ROW = 11.0
CLOCK_WIDTH = 18.0  # of the pilot's, in the status box
