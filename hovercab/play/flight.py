"""One shift being flown by one player."""

from typing import Literal, TypeAlias

from components.base import Entity, Value
from components.events import Event
from components.flight import Controls
from components.players import Player, Purse, Spares
from components.states import Finished, Wreck
from hovercab.loading.shifts.description import Shift
from hovercab.play.spawn import spawn_player, spawn_shift
from systems.schedule import in_order
from systems.world import World

Phase: TypeAlias = Literal["playing", "crashed", "cleared", "over"]


class Savings(Value):
    """What a player takes from one shift to the next. The defaults start a career."""

    cents: float = 0.0
    earned: int = 0
    spares: int = 3


NEW_CAREER = Savings()


class Flight:
    """A world with all the systems. Controls go in, and events come out."""

    def __init__(self, shift: Shift, savings: Savings = NEW_CAREER) -> None:
        shift.code.insist()
        self.shift = shift
        with shift.code.blamed():
            self.world = World(*in_order(shift.code.stages))
            self.pads = spawn_shift(self.world, shift)
        self.player, self.craft = spawn_player(
            self.world,
            shift.craft,
            self.pads[shift.start],
            Purse(cents=savings.cents, earned=savings.earned),
            Spares(count=savings.spares),
        )

    def step(self, controls: Controls) -> list[Event]:
        """A ContentError, if a mod's Python fails."""
        try:
            self.world.steer(self.craft, controls)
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
        return "crashed" if self.world.find(self.craft, Wreck) else "playing"

    @property
    def ended(self) -> bool:
        return self.world.find(self.craft, Finished) is not None

    @property
    def savings(self) -> Savings:
        purse, spares = self.world.get(self.player, Purse), self.world.get(self.player, Spares)
        return Savings(cents=purse.cents, earned=purse.earned, spares=spares.count)
