"""What becomes of the mods and replays that are dropped on the window."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from hovercab.loading.campaigns import key_of
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.mod import Mod, composed
from hovercab.play.flight import Flight
from hovercab.replay.file import SUFFIX
from hovercab.store.installing import DoubtError, install
from hovercab.ui.menu import Choice
from hovercab.ui.window import GameWindow


def accept_drops(game: GameWindow) -> None:
    """From now on, and in every scene."""
    game.push_handlers(on_file_drop=lambda _x, _y, paths: _take(game, [*map(Path, paths)]))


def _take(game: GameWindow, paths: Sequence[Path], update: bool | None = None) -> None:
    """One after the other. `update` is the player's answer for the first."""
    for index, path in enumerate(paths):
        is_replay = path.suffix.lower() == SUFFIX
        try:
            if is_replay:
                game.troubles.announce("replay_added", game.profile.replays.add(path))
            else:
                _install(game, path, None if index else update)
        except ContentError as error:
            game.troubles.tell("replay_broken" if is_replay else "mod_broken", error)
        except DoubtError as doubt:
            game.scene.files_dropped()
            _ask(game, doubt, paths[index:])
            return
    game.scene.files_dropped()


def _install(game: GameWindow, path: Path, update: bool | None) -> None:
    done, chosen = install(path, game.registry, game.profile, update=update), game.campaign
    if (file := composed(done.place.name)) in game.settings.mods_off:
        game.change_settings(lambda now: now.with_mod(file, on=True))
    if not done.replaced:
        game.troubles.announce("mod_added", done.name)
        return
    kept = game.language.text("mod_old_kept", name=done.name, file=done.kept_at)
    game.troubles.announce("mod_updated", kept)
    if chosen.library.mods[0].source == done.replaced:
        new = (
            it for it in game.registry.campaigns() if it.key.startswith(f"{key_of(done.place)}:")
        )
        game.choose_campaign(next(new, game.registry.base))


def _ask(game: GameWindow, doubt: DoubtError, paths: Sequence[Path]) -> None:
    from hovercab.render.flight_view import FlightView  # the title does not wait for these
    from hovercab.ui.scenes.cards.question import Question

    game.scene.interrupt()
    before, base = game.scene, game.registry.base

    def go_on(rest: Sequence[Path], update: bool | None = None) -> None:
        game.show(before)
        _take(game, rest, update)

    choices: list[Choice] = [
        ("back", partial(go_on, paths[1:])),
        ("mod_replace", partial(go_on, paths, True)),
        ("mod_keep_both", partial(go_on, paths, False)),
    ]
    rows = {
        "name": doubt.new.manifest.name,
        "mod_installed": _label(doubt.old),
        "mod_dropped": _label(doubt.new),
    }
    backdrop = FlightView(Flight(base.library.load(base.shifts[0])), base, game.language)
    game.show(Question(game, backdrop, doubt.question, choices, rows))


def _label(mod: Mod) -> str:
    return " · ".join(filter(None, (composed(mod.source.name), mod.manifest.version)))
