"""The card before each shift of a career."""

from components.units import nearest
from hovercab.play.career import Career
from hovercab.render.flight_view import FlightView
from hovercab.ui.controls.actions import Action
from hovercab.ui.dispatcher import Dispatcher
from hovercab.ui.menu import Callback
from hovercab.ui.scenes.cards.card import Card
from hovercab.ui.window import GameWindow


class Briefing(Card):
    """The card before a shift of a career: its riders, its weather and the dispatcher's words."""

    def __init__(
        self, game: GameWindow, show: FlightView, career: Career, fly: Callback, back: Callback
    ) -> None:
        words, shift = game.language, show.flight.shift
        rows = {"passengers": "∞" if shift.rush else str(len(shift.trips))}
        if wind := sum(shift.wind[:2]) or shift.wind[0]:
            rows["wind"] = words.text("wind_left" if wind < 0 else "wind_right")
        if shift.gravity != 1:
            rows["gravity"] = words.text("per_cent", number=nearest(100 * shift.gravity))
        rows["spare_cabs"] = str(show.flight.savings.spares)
        note = words.text("shift_of", number=career.index + 1, total=len(career.shifts))
        super().__init__(
            game,
            show,
            [("fly", fly)],
            heading=show.title,
            note=note,
            rows=rows,
            shortcuts={Action.BACK: back},
            dispatcher=Dispatcher(show),
        )
