"""A FlightView whose controls come from a replay, and which can leap in time."""

from msgspec.structs import replace

from components.effects import Cue
from hovercab.loading.campaigns import Campaign
from hovercab.loading.languages import Language
from hovercab.render.flight_view import FlightView
from hovercab.render.ticker import LONGEST_FRAME
from hovercab.replay.playback import Playback


class ReplayView:
    """A replay being watched: a FlightView whose controls come from a Playback."""

    def __init__(self, campaign: Campaign, playback: Playback, language: Language) -> None:
        self._campaign = campaign
        self._playback = playback
        self._language = language
        playback.flight.shift = replace(
            playback.flight.shift, name=playback.replay.title_in(language)
        )
        self.seek(0)

    def seek(self, step: int) -> None:
        self._playback.seek(step)
        # Made anew, so that no smoke or bubble is left from another time.
        self.show = FlightView(self._playback.flight, self._campaign, self._language)

    def advance(self, seconds: float) -> list[Cue]:
        """After its end, only the scenery moves."""
        cues: list[Cue] = []
        while seconds > 0:
            part = min(seconds, LONGEST_FRAME)
            cues += self.show.advance(part, self._playback.controls)
            seconds -= part
        return cues
