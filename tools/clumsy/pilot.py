"""The clumsy pilot: it looks, and a fifth of a second later it answers with its keys."""

from collections import deque
from random import Random

from components.flight import FULL, Controls
from hovercab.pilot.cockpit import HANDS_OFF
from hovercab.play.flight import Flight
from tools.clumsy.atlas import Atlas
from tools.clumsy.eyes import Eyes, Sight
from tools.clumsy.failings import LATE, hold
from tools.clumsy.hands import Hands
from tools.clumsy.leg import Leg
from tools.clumsy.next_stop import next_stop


class ClumsyPilot:
    """Only its eyes have the flight, so nothing newer than a sight can move a key."""

    def __init__(self, flight: Flight, atlas: Atlas, seed: int) -> None:
        self._atlas, self._dice = atlas, Random(seed)
        self._eyes = Eyes(flight, self._dice)
        self._hands = Hands(atlas.model)
        self._unanswered: deque[Sight] = deque()
        self._next_look = 0
        self._held = HANDS_OFF
        self._leg: Leg | None = None
        self._waiting_to_start = False

    def keys(self, step: int) -> Controls:
        """To be asked before each step, with the number of those that have passed."""
        if step >= self._next_look:
            self._unanswered.append(self._eyes.look())
            self._next_look = step + hold(self._dice)
        if not self._unanswered or step < self._unanswered[0].step + LATE:
            return self._held
        keys = self._answer(self._unanswered.popleft())
        self._hands.press(step, keys)
        self._held = Controls(x=keys.x, y=keys.y)
        return keys

    def _answer(self, sight: Sight) -> Controls:
        hands = self._hands
        if sight.wrecked:
            self._leg, hands.gear_out = None, True
            return HANDS_OFF
        if sight.deck is not None and not hands.lifted_off_since(sight):
            return self._on_deck(sight)
        body = hands.anticipate(sight)
        if self._leg is None or (speed := self._leg.speed(body, sight)) is None:
            return HANDS_OFF
        x, y = hands.keys_for(speed, body, sight)
        gear = sight.deck is None and self._leg.wants_gear(hands.gear_out) != hands.gear_out
        return Controls(x=x, y=y, gear=gear)

    def _on_deck(self, sight: Sight) -> Controls:
        atlas, deck = self._atlas, sight.deck
        assert deck is not None
        self._hands.gear_out = True
        if not (self._leg and self._waiting_to_start):
            stop = next_stop(atlas, deck, sight)
            if stop == deck or (route := atlas.route(deck, stop)) is None:
                self._leg = None
                return HANDS_OFF
            berth = None if stop is None else atlas.berths[stop]
            self._leg = Leg(route, atlas.berths[deck], berth, atlas.model.height)
        self._waiting_to_start = not self._leg.may_start(self._hands.anticipate(sight), sight)
        return HANDS_OFF if self._waiting_to_start else Controls(y=-FULL)
