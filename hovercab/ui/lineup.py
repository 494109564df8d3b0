"""Several players at one screen: who sits where, who steers, and the score of rounds."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from components.flight import Controls, Gear, Thrusters
from components.matches import MOST_CABS, Way
from components.players import Owner
from hovercab.loading.blueprints.reader import fault_as_craft
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.languages import Language
from hovercab.loading.library import Library
from hovercab.loading.shifts.description import Shift
from hovercab.pilot.follower.skills import SKILLS
from hovercab.play.flight import Flight
from hovercab.play.match import COLOURS, Entrant, Match
from hovercab.store.settings import Settings
from hovercab.ui.controls.devices import FIRST_KEYS, SECOND_KEYS, Device, device_of
from hovercab.ui.controls.inputs import Inputs, Source

if TYPE_CHECKING:
    from hovercab.pilot.follower.pilot import Follower

NOBODY, GUEST, USUAL_RIVAL = "", "guest", "regular"
RIVALS_NEED: tuple[type, ...] = Thrusters, Gear  # of a craft, to be able to fly it


@dataclass(eq=False)
class Seat:
    """One place at the screen. A guest has no device, and so can only play in turns."""

    driver: Device | str = NOBODY  # or GUEST, or a rival's skill
    colour: str = COLOURS[0]
    craft: str = ""  # the shift's
    wins: int = 0

    @property
    def is_rival(self) -> bool:
        return self.driver in SKILLS

    @property
    def pad(self) -> Hashable:
        return self.driver.pad if isinstance(self.driver, Device) else None


@dataclass(eq=False)
class Lineup:
    """The seats, their way to play, and how far their series of rounds has come."""

    seats: list[Seat] = field(default_factory=lambda: [Seat(colour=it) for it in COLOURS])
    way: Way = "war"
    rounds: int = 3  # best of so many
    round: int = 0  # of those that have been flown in this series
    _flown: int = 0  # in all series, so that the starts go on moving round
    _pads: list[Hashable] = field(default_factory=list)  # that were plugged in at the last look

    @property
    def players(self) -> list[Seat]:
        return [it for it in self.seats if it.driver != NOBODY]

    @property
    def rivals(self) -> list[int]:
        return [index for index, it in enumerate(self.players) if it.is_rival]

    @property
    def champion(self) -> int | None:
        """The number of the player who can no longer be caught. A tie goes to further rounds."""
        wins = [it.wins for it in self.players]
        second, best = sorted(wins)[-2:]
        return wins.index(best) + 1 if best - second > max(0, self.rounds - self.round) else None

    def match(self, shift: Shift) -> Match:
        """For the next round."""
        seats = tuple(Entrant(craft=_craft_for(it, shift), colour=it.colour) for it in self.players)
        return Match(way=self.way, seats=seats, round=self._flown)

    def count(self, flight: Flight) -> None:
        """A round has ended. One that all have drawn is won by nobody."""
        self.round, self._flown = self.round + 1, self._flown + 1
        if len(flight.winners) < len(self.players):
            for number in flight.winners:
                self.players[number - 1].wins += 1

    def begin_series(self) -> None:
        self.round = 0
        for seat in self.seats:
            seat.wins = 0

    def unplugged(self, plugged: Sequence[Hashable]) -> list[Seat]:
        """The seats whose gamepads are gone, once those that have just come have taken theirs."""
        for pad in plugged:
            if pad not in self._pads:
                self.offer(pad, plugged)
        self._pads = [*plugged]
        return [it for it in self.seats if it.pad is not None and it.pad not in plugged]

    def offer(self, pad: Hashable, plugged: Sequence[Hashable]) -> None:
        """A gamepad without a seat takes one that has lost its own: best, one of its kind."""
        lost = [it for it in self.seats if it.pad is not None and it.pad not in plugged]
        if lost and all(it.pad is not pad for it in self.seats):
            name = getattr(pad, "name", "")
            min(lost, key=lambda it: getattr(it.pad, "name", "") != name).driver = Device(pad)


def lineup_of(
    count: int, way: Way, pads: Sequence[Hashable] = (), people: int = MOST_CABS
) -> Lineup:
    """With no questions asked: first gamepads, then the keyboard's two sets, then rivals."""
    lineup, devices = Lineup(way=way), [*map(Device, pads), FIRST_KEYS, SECOND_KEYS][:people]
    drivers: list[Device | str] = [*devices, *[USUAL_RIVAL] * count]
    for seat, driver in zip(lineup.seats[:count], drivers, strict=False):
        seat.driver = driver
    return lineup


class Drivers:
    """The controls of every seat in one flight, from devices and from rivals."""

    def __init__(self, lineup: Lineup, flight: Flight, inputs: Inputs) -> None:
        self._seats, self._flight, self._inputs = lineup.players, flight, inputs
        self._players = flight.players
        self._rivals: dict[Seat, Follower] = {}
        self._devices: dict[Source, Device] = {}
        self._settings: Settings | None = None

    def controls(self, settings: Settings) -> tuple[Controls, ...]:
        """For one step."""
        if settings is not self._settings:  # keys can be changed in a pause
            self._settings, self._devices = settings, {}
        held = tuple(self._of(index) for index in range(len(self._seats)))
        if self._flight.match.way == "turns" and self._rivals:  # no press waits for the next turn
            self._inputs.forget_taps()
        return held

    def _of(self, index: int) -> Controls:
        seat, player, flight = self._seats[index], self._players[index], self._flight
        if flight.world.get(flight.crafts[index], Owner).player != player:  # not their turn
            self._rivals.pop(seat, None)
            return Controls()
        if isinstance(seat.driver, str) and seat.is_rival:
            if seat not in self._rivals:
                from hovercab.pilot.follower.pilot import Follower  # one player does without

                seed = flight.steps + MOST_CABS * flight.match.round + index
                self._rivals[seat] = Follower(flight.world, player, SKILLS[seat.driver], seed)
            return self._rivals[seat].controls()
        return self._inputs.controls(lambda source: self._steers(source, seat))

    def _steers(self, source: Source, seat: Seat) -> bool:
        """Any device steers in turns, or for the only person. One at the keyboard has all of it."""
        if self._flight.match.way == "turns" or sum(not it.is_rival for it in self._seats) == 1:
            return True
        assert self._settings
        if source not in self._devices:
            self._devices[source] = device_of(source, self._settings)
        device = self._devices[source]
        if source.device is None and all(it.driver != device for it in self._seats):
            return seat.driver in (FIRST_KEYS, SECOND_KEYS)
        return seat.driver == device


def crafts_in(library: Library, *, for_rivals: bool = False) -> list[str]:
    """The names of the blueprints that can be flown."""
    crafts = []
    for name in sorted(library.names("blueprints")):
        with suppress(ContentError):
            blueprint = library.blueprint(name)
            suits = not for_rivals or all(map(blueprint.find, RIVALS_NEED))
            crafts += [name] if suits and not fault_as_craft(blueprint) else []
    return crafts


def _craft_for(seat: Seat, shift: Shift) -> str:
    """One that the shift's mod lacks gives way to the shift's own; a rival falls back on a cab."""
    needs = RIVALS_NEED if seat.is_rival else ()
    if _has(shift, seat.craft, Controls, *needs):
        return seat.craft
    return "" if all(map(shift.craft.find, needs)) else "cab"


def _has(shift: Shift, name: str, *parts: type) -> bool:
    try:
        return set(parts) <= set(map(type, shift.blueprints[name]))
    except ValueError:
        return False


def name_of_seat(seat: Seat, number: int, words: Language) -> str:
    if seat.is_rival:
        return words.text(
            "match_rival_name", number=number, skill=words.text(f"match_{seat.driver}")
        )
    return words.text("match_player", number=number)
