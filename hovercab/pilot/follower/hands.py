"""The keys: which have been pressed, what they must have done by now, and which come next."""

from collections import deque
from math import copysign

from components.flight import FULL, Controls
from components.units import STEP, steps
from hovercab.pilot.follower.eyes import Sight
from hovercab.pilot.follower.skills import SHORTEST_HOLD, Skill

RELUCTANCE = 1.5  # units/s that it will be off, sooner than press a side jet's key
ROOF_RELUCTANCE = 8.0  # gravity does that job for nothing


class Hands:
    """Turns a wanted speed into keys, and remembers those whose work it has not yet seen."""

    def __init__(self, skill: Skill) -> None:
        self._skill = skill
        # From which step on each was held, as far back as a sight can be old.
        self._pressed = deque([(-1, Controls())], maxlen=int(skill.late / SHORTEST_HOLD) + 2)

    def press(self, step: int, keys: Controls) -> None:
        self._pressed.append((step, keys))

    def lifted_off_since(self, sight: Sight) -> bool:
        return any(keys.y < 0 for _, keys in self._since(sight))

    def gear_out(self, sight: Sight) -> bool:
        presses = sum(keys.gear for step, keys in self._pressed if step >= sight.step)
        return sight.gear_out != presses % 2

    def anticipate(self, sight: Sight) -> tuple[complex, complex]:
        """The place and the speed that the craft should have by now."""
        place, speed, aloft = sight.place, sight.speed, sight.deck is None
        for seconds, keys in self._since(sight):
            if aloft := aloft or keys.y < 0:
                before, speed = speed, self._after(seconds, speed, keys.x, keys.y, sight)
                place += (before + speed) / 2 * seconds * self._skill.foresight
        return place, speed

    def keys_for(self, wanted: complex, speed: complex, sight: Sight) -> tuple[int, int]:
        """The jets that bring the speed nearest to the wanted one, in a usual hold."""
        coast, up_right, down = (
            self._after(self._skill.usual_hold, speed, x, y, sight)
            for x, y in ((0, 0), (FULL, -FULL), (0, FULL))
        )
        lack, gain = (wanted - coast).real, (up_right - coast).real
        x = 0 if abs(lack) < gain / 2 + RELUCTANCE else FULL if lack > 0 else -FULL
        if wanted.imag < (coast + up_right).imag / 2:
            return x, -FULL
        if boost := sight.craft.boost * self._skill.usual_hold:
            return x, FULL if x and abs(lack) > gain + boost / 2 else 0
        return x, FULL if wanted.imag > (coast + down).imag / 2 + ROOF_RELUCTANCE else 0

    def _since(self, sight: Sight) -> list[tuple[float, Controls]]:
        held, end = [], sight.step + steps(self._skill.late)
        for step, keys in reversed(self._pressed):
            if end > sight.step:
                held.append(((end - max(step, sight.step)) * STEP, keys))
            end = step
        return held[::-1]

    def _after(self, seconds: float, speed: complex, x: int, y: int, sight: Sight) -> complex:
        craft = sight.craft
        # What a person sees, and misjudges, is the main jet and gravity together.
        down = (y / FULL * (craft.up if y < 0 else craft.down) + craft.gravity) * sight.main_jet
        push = complex(x / FULL * craft.side * sight.side_jets, down) + sight.push
        push += x / FULL * craft.boost * (y > 0) * sight.side_jets
        if craft.brake and not x:
            speed -= copysign(min(abs(speed.real), craft.brake * seconds), speed.real)
        kept = 1 - craft.air - craft.gear_drag * self.gear_out(sight)
        return (speed + push * seconds) * float(kept**seconds)
