"""The sounds of cues, which effects.toml names."""

from components.events import Sounded
from components.rules import RuleState
from hovercab.render.mixer import Mixer
from hovercab.render.system import SoundSystem
from systems.world import World

HEARD_WITHIN = 300  # of the view


class PlayCues(SoundSystem):
    """A cue near the view is heard from where it happened; and so is a `play_sound`."""

    def sound(self, world: World, mixer: Mixer) -> None:
        for cue in mixer.cues:
            reaction = mixer.effects.reaction_to(cue.name, cue.variant)
            in_earshot = reaction.anywhere or mixer.view.shows(cue.x, cue.y, margin=HEARD_WITHIN)
            if reaction.sound and in_earshot:
                mixer.play(reaction.sound, cue.x)
            if isinstance(asked := cue.event, Sounded) and mixer.knows(asked.sound):
                mixer.play(asked.sound, cue.x)
            if reaction.jingle:
                mixer.jingles.append(reaction.jingle)


class PlayRuleTune(SoundSystem):
    """A rule's `music` takes the place of the theme's."""

    serves = RuleState

    def sound(self, world: World, mixer: Mixer) -> None:
        if (tune := world.resource(RuleState).tune) is not None:
            mixer.tune = tune or None
