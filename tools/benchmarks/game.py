"""The real window, driven frame by frame."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache

from components.flight import Controls
from components.units import STEP
from hovercab.loading.mods.registry import ModRegistry
from hovercab.pilot.proof import prove
from hovercab.play.career import Checkpoint
from hovercab.sound.player import SoundPlayer
from hovercab.store.home import home_folder
from hovercab.store.profile import Profile
from hovercab.ui.audio.soundtrack import Soundtrack
from hovercab.ui.audio.voices import Voices
from hovercab.ui.drawing.screen import Size
from hovercab.ui.flows.career import CareerFlow
from hovercab.ui.window import GameWindow

from .display import sandbox

SIZES = (1280, 800), (1920, 1200)
STEPS_IN_A_FRAME = 2


@contextmanager
def opened(size: Size, *, for_floor: bool = False) -> Iterator[GameWindow]:
    registry, GameWindow.has_depth = ModRegistry(), for_floor
    with (
        sandbox(),
        closing(Soundtrack(SoundPlayer(), Voices(), registry.base.library)) as soundtrack,
        closing(GameWindow(registry, Profile(home_folder()), soundtrack, size)) as game,
    ):
        game.set_vsync(False)
        yield game


@cache
def pilots_flight(index: int) -> tuple[Controls, ...]:
    campaign = ModRegistry().base
    return prove(campaign.library.load(campaign.shifts[index])).controls


def career_at(game: GameWindow, index: int) -> CareerFlow:
    return CareerFlow(game, game.campaign, game.leave, Checkpoint(index=index))


def compose(game: GameWindow) -> None:
    """Python's part of a frame."""
    game.on_update(STEPS_IN_A_FRAME * STEP)
    game.on_draw()


def present(game: GameWindow) -> None:
    """The driver's part."""
    game.flip()
    game.ctx.finish()


def frame(game: GameWindow) -> None:
    compose(game)
    present(game)
