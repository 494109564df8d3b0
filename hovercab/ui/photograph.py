"""A picture of a shift, drawn as the game draws it, with no window to be seen."""

from contextlib import closing

import arcade
import numpy as np

from components.flight import Controls
from components.units import STEP, steps
from hovercab.art.pen import Rgba
from hovercab.loading.campaigns import Campaign
from hovercab.loading.languages import system_language
from hovercab.loading.shifts.description import Shift
from hovercab.play.flight import Flight
from hovercab.ui.drawing.screen import Screen, Size
from hovercab.ui.show.show import Show
from hovercab.ui.window import TITLE


def photograph(campaign: Campaign, shift: Shift, seconds: float, size: Size) -> Rgba:
    """After so many seconds in which no key was pressed."""
    show = Show(Flight(shift), campaign, campaign.library.language(system_language()))
    for _ in range(steps(seconds)):
        show.advance(STEP, Controls)
    return picture_of(show, size)


def picture_of(show: Show, size: Size) -> Rgba:
    with closing(arcade.Window(64, 64, TITLE, visible=False, antialiasing=False)) as window:
        target = window.ctx.framebuffer(color_attachments=[window.ctx.texture(size)])
        screen = Screen(window.ctx)
        with screen.frame(target, size):
            show.draw(screen)
        data = target.read(components=4)
    return np.frombuffer(data, np.uint8).reshape(size[1], size[0], 4)[::-1]
