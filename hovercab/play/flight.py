"""One shift being flown by one player or several."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from components.base import Entity, Value
from components.events import Event
from components.flight import Controls
from components.matches import Round
from components.players import Owner, Player, Purse, Spares
from components.states import Finished, Wreck
from hovercab.loading.shifts.description import Shift
from hovercab.play.match import ALONE, Match
from hovercab.play.seating import seat_players
from hovercab.play.spawn import spawn_shift
from systems.shared.standings import Placing, standings
from systems.world import World

Phase: TypeAlias = Literal["playing", "crashed", "cleared", "over"]
STORABLE = Meta(ge=-(10**12), le=10**12)


class Savings(Value):
    """What a player takes from one shift to the next. The defaults start a career."""

    cents: Annotated[float, STORABLE] = 0.0
    earned: Annotated[int, STORABLE] = 0
    spares: Annotated[int, STORABLE] = 3


NEW_CAREER = Savings()


class Flight:
    """A world with all the systems. Controls go in, and events come out."""

    def __init__(self, shift: Shift, savings: Savings = NEW_CAREER, match: Match = ALONE) -> None:
        from systems.schedule import in_order  # the title does not wait for the rules

        shift.code.insist()
        self.shift, self.match = shift, match
        with shift.code.blamed():
            self.world = World(*in_order(shift.code.stages))
            self.pads = spawn_shift(self.world, shift)
        purse = Purse(cents=savings.cents, earned=savings.earned)
        spares = Spares(count=savings.spares)
        self._seated = seat_players(self.world, shift, self.pads, match, purse, spares)
        self.crafts = [self.world.get(player, Player).craft for player in self._seated]
        self.player, self.craft = self._seated[0], self.crafts[0]

    def step(self, controls: Controls, *others: Controls) -> list[Event]:
        """With one Controls for each player. A ContentError, if a mod's Python fails."""
        if len(others) + 1 != len(self.crafts):
            raise ValueError(f"a step takes one Controls for each of {len(self.crafts)} players")
        try:
            if not others:
                self.world.steer(self.craft, controls)
            elif self.match.way == "turns":
                driver = self._seated.index(self.world.get(self.craft, Owner).player)
                self.world.steer(self.craft, (controls, *others)[driver])
            else:
                for seat, held in enumerate((controls, *others)):
                    self.world.steer(self.crafts[seat], held)
            return self.world.step()
        except (Exception, SystemExit):
            with self.shift.code.blamed():  # only now, since entering it takes time
                raise

    @property
    def players(self) -> list[Entity]:
        return [player for player, _ in self.world.query(Player)]

    @property
    def steps(self) -> int:
        return self.world.clock.step

    @property
    def phase(self) -> Phase:
        if finished := self.world.find(self.craft, Finished):
            return "cleared" if finished.cleared else "over"
        return "crashed" if all(self.world.find(it, Wreck) for it in self.crafts) else "playing"

    @property
    def is_out_of_time(self) -> bool:
        """Whether a round has reached its time limit."""
        return any(it.ends_at == self.steps for _, (it,) in self.world.query(Round))

    @property
    def standings(self) -> list[Placing]:
        """Of several players, the best first."""
        return standings(self.world)

    @property
    def winners(self) -> list[int]:
        """The numbers of those who are ahead. Together, it is all or none."""
        if self.match.way == "together" and self.phase != "cleared":
            return []
        return [it.number for it in self.standings if it.place == 1]

    @property
    def ended(self) -> bool:
        return self.world.find(self.craft, Finished) is not None

    @property
    def savings(self) -> Savings:
        purse, spares = self.world.get(self.player, Purse), self.world.get(self.player, Spares)
        return Savings(cents=purse.cents, earned=purse.earned, spares=spares.count)
