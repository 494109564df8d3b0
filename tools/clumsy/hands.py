"""The keys: which have been pressed, what they must have done by now, and which come next."""

from collections import deque

from components.flight import FULL, Body, Controls
from components.shapes import Point
from components.units import STEP
from hovercab.pilot.model.motion import Model
from tools.clumsy.eyes import Sight
from tools.clumsy.failings import LATE, SHORTEST_HOLD, USUAL_HOLD

RELUCTANCE = 1.5  # units/s that it will be off, sooner than press a side jet's key
ROOF_RELUCTANCE = 8.0  # gravity does that job for nothing


class Hands:
    def __init__(self, model: Model) -> None:
        self._model = model
        self.gear_out = True
        # From which step on each was held, as far back as a sight can be old.
        self._pressed = deque([(0, Controls())], maxlen=LATE // SHORTEST_HOLD + 2)

    def press(self, step: int, keys: Controls) -> None:
        self._pressed.append((step, keys))
        self.gear_out ^= keys.gear

    def lifted_off_since(self, sight: Sight) -> bool:
        return any(keys.y < 0 for _, keys in self._since(sight))

    def anticipate(self, sight: Sight) -> Body:
        """Where the craft should be by now, after the keys that it has not yet seen at work."""
        body = Body(x=sight.x, y=sight.y, vx=sight.vx, vy=sight.vy)
        aloft = sight.deck is None
        for seconds, keys in self._since(sight):
            if aloft := aloft or keys.y < 0:
                vx = self._vx_after(seconds, body.vx, keys.x, sight)
                vy = self._vy_after(seconds, body.vy, keys.y, sight)
                body.x += (body.vx + vx) / 2 * seconds
                body.y += (body.vy + vy) / 2 * seconds
                body.vx, body.vy = vx, vy
        return body

    def keys_for(self, wanted: Point, body: Body, sight: Sight) -> tuple[int, int]:
        """The jets that bring the speed nearest to the wanted one, in a usual hold."""
        coast_x, right = (self._vx_after(USUAL_HOLD, body.vx, key, sight) for key in (0, FULL))
        coast_y, up, down = (
            self._vy_after(USUAL_HOLD, body.vy, key, sight) for key in (0, -FULL, FULL)
        )
        lack = wanted[0] - coast_x
        x = 0 if abs(lack) < (right - coast_x) / 2 + RELUCTANCE else FULL if lack > 0 else -FULL
        if wanted[1] < (coast_y + up) / 2:
            return x, -FULL
        return x, FULL if wanted[1] > (coast_y + down) / 2 + ROOF_RELUCTANCE else 0

    def _since(self, sight: Sight) -> list[tuple[float, Controls]]:
        held, end = [], sight.step + LATE
        for step, keys in reversed(self._pressed):
            if end > sight.step:
                held.append(((end - max(step, sight.step)) * STEP, keys))
            end = step
        return held[::-1]

    def _vx_after(self, seconds: float, vx: float, key: int, sight: Sight) -> float:
        push = key / FULL * self._model.jets.side * sight.side_jets
        return self._after(seconds, vx, push + sight.wind)

    def _vy_after(self, seconds: float, vy: float, key: int, sight: Sight) -> float:
        jets = self._model.jets
        push = key / FULL * (jets.up if key < 0 else jets.down)
        # What a person sees, and misjudges, is the jet and gravity together.
        return self._after(seconds, vy, (push + self._model.gravity) * sight.main_jet)

    def _after(self, seconds: float, speed: float, push: float) -> float:
        kept = 1 - self._model.air - self._model.gear_drag * self.gear_out
        return (speed + push * seconds) * float(kept**seconds)
