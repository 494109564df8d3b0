import esper

from components.effects import Cues
from systems.shared.queries import WATCHED
from systems.world import World


class ForgetCues(esper.Processor):
    """A cue lasts for one step."""

    serves = Cues

    def process(self, world: World) -> None:
        for _, (cues,) in world[WATCHED]:
            cues.latest = ()
