"""One city of Rush, again and again: a trial that is scored by money."""

from contextlib import suppress

from hovercab.loading.diagnostics import ContentError
from hovercab.render.flight.rush import Pacer
from hovercab.replay.file import Replay, load_replay
from hovercab.replay.playback import Playback
from hovercab.ui.flows.trial import PACED, Trial


class RushTrial(Trial):
    """The scenes of one Rush. Its ghosts are flown live, as they are too long to prepare."""

    alone, to_menu = "fly", "back"

    @property
    def has_much_to_lose(self) -> bool:
        """One key starts it again."""
        return False

    def _can_race(self, rival: str) -> bool:
        return rival not in PACED and self._replay_of(rival) is not None

    def _add_rival(self, rival: str) -> None:
        if replay := self._replay_of(rival):
            aces = None if self.assists.help_in_flight else self._standings.aces_cents(self._path)
            playback, flight = Playback(replay, self._shift), self.career.flight
            pacer = Pacer(playback=playback, name=f"ghost_{rival}", aces_cents=aces)
            flight.world.add(flight.player, pacer)

    def _gap_to(self, rival: str) -> str | None:
        flight = self.career.flight
        if not (pacer := flight.world.find(flight.player, Pacer)):
            return None
        gap = flight.savings.cents - pacer.playback.replay.result.cents
        return "+−"[gap < 0] + self.game.language.money(abs(gap))

    def _replay_of(self, rival: str) -> Replay | None:
        if rival == "ace" and self._standings.aces_cents(self._path) is None:
            return None
        with suppress(ContentError):  # the list of replays tells what is wrong with one
            if path := self._file_of(rival):
                return load_replay(path)
        return None
