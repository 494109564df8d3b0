"""With many riders about, one speaks at a time."""

from typing import NamedTuple

from msgspec import field

from components.base import Effect
from components.choice import Demand
from hovercab.loading.passengers import Utterance
from hovercab.render.mixer import Mixer
from hovercab.render.riders.bubbles import is_hail, speech_in
from hovercab.render.system import SoundSystem
from systems.world import World

SECONDS_A_LINE, SECONDS_A_LETTER = 0.6, 0.085  # no sample can be asked for its length here
STALE_SECONDS = 4.0


class Line(NamedTuple):
    """Something that waits to be said."""

    utterance: Utterance
    x: float
    since: float


class Turns(Effect):
    """On a player: until when somebody is speaking, and who is next."""

    busy_until: float = 0.0
    lines: list[Line] = field(default_factory=list)


class TakeTurns(SoundSystem):
    """Holds back what SayBubbles has said. A line waits for its turn; a mere hail is dropped."""

    serves = Demand

    def sound(self, world: World, mixer: Mixer) -> None:
        turns, now = mixer.own(world, Turns), mixer.seconds
        turns.lines = [line for line in turns.lines if now - line.since < STALE_SECONDS]
        for cue in sorted(mixer.cues, key=is_hail):
            if cue.event and (speech := speech_in(world, mixer, cue)):
                mixer.said[:] = [it for it in mixer.said if it[0] != speech[1]]
                if not (is_hail(cue) and (turns.lines or now < turns.busy_until)):
                    turns.lines.append(Line(speech[1], cue.x, now))
        if turns.lines and now >= turns.busy_until:
            utterance, x, _ = turns.lines.pop(0)
            mixer.say(utterance, x)
            turns.busy_until = now + seconds_for(utterance)


def seconds_for(utterance: Utterance) -> float:
    return SECONDS_A_LINE + SECONDS_A_LETTER * len(utterance.text)
