"""What a campaign's dispatcher has to say, seen and heard."""

from pathlib import PurePath

from components.units import SCREEN_WIDTH
from hovercab.art.interface.radio import radio
from hovercab.loading.languages import ENGLISH
from hovercab.loading.mods.mod import name_of
from hovercab.loading.passengers import Utterance
from hovercab.render.flight_view import FlightView
from hovercab.render.hud.radio import Radio
from hovercab.ui.audio.soundtrack import Soundtrack
from hovercab.ui.drawing.screen import Screen

ENDING = "ending"


class Dispatcher:
    """The radio message on a topic: by default, the shift. Where there is none, it does nothing."""

    def __init__(self, show: FlightView, topic: str | None = None) -> None:
        library, name = show.campaign.library, show.campaign.dispatcher
        self._show = show
        self._topic = topic or name_of(PurePath(show.flight.shift.file))
        if not topic and len(library.mods) == 1 and not show.campaign.number_of(show.flight.shift):
            self._topic = ""  # a loose file may have the name of one of the game's own
        self._who = library.passenger(name) if name else library.usual_passenger

    @property
    def line(self) -> str:
        return self._show.now.language.briefings.get(self._topic, "")

    def prepare(self, soundtrack: Soundtrack) -> None:
        """So that the frame in which it speaks need not wait for its voice."""
        if self.line:
            soundtrack.expect(self._utterance())

    def speak(self, soundtrack: Soundtrack) -> None:
        if self.line:
            soundtrack.announce(self._utterance())

    def brief_in_flight(self) -> None:
        """For the first seconds of a shift that had no card."""
        if self.line:
            self._show.flight.world.add(
                self._show.now.player, Radio(who=self._who, topic=self._topic)
            )

    def draw(self, screen: Screen, top: float, size: float, alpha: float) -> None:
        if self.line and alpha > 0:
            now = self._show.now
            picture = radio(self._who, now.theme, now.language.text("dispatcher"), self.line, size)
            screen.put(picture, SCREEN_WIDTH / 2, top, alpha=alpha)

    def _utterance(self) -> Utterance:
        words = self._show.now.language
        spelling = words.spelling if self._topic in words.own_briefings else ENGLISH
        return Utterance(text=self.line, voice=self._who.voice, language=spelling)
