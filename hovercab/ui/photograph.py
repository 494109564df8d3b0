"""A picture of a shift, drawn as the game draws it, with no window to be seen."""

from collections.abc import Sequence
from math import inf

from components.flight import Controls
from components.units import STEP
from hovercab.art.pen import Rgba
from hovercab.loading.campaigns import Campaign
from hovercab.loading.languages import system_language
from hovercab.play.flight import Flight
from hovercab.render.flight_view import FlightView
from hovercab.render.view import view_of_all
from hovercab.ui.drawing.screen import Screen, Size
from hovercab.ui.studio import studio


def photograph(
    campaign: Campaign,
    flight: Flight,
    controls: Sequence[Controls | tuple[Controls, ...]],
    size: Size,
    *,
    whole: bool = False,
) -> Rgba:
    """After a step with each of the controls. `whole` is for a field that scrolls."""
    shift, coming = flight.shift, iter(controls)
    show = FlightView(flight, campaign, campaign.library.language(system_language()))
    for _ in controls:
        show.advance(STEP, lambda: next(coming, None))

    def draw_all(screen: Screen) -> None:
        show.draw_survey(screen, view_of_all(shift.width, shift.height), patience=inf)

    with studio(size) as take:
        return take(draw_all if whole and shift.scrolls else show.draw)
