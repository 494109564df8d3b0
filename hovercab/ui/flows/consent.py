"""Asks before a mod's Python runs."""

from collections.abc import Callable

from msgspec.structs import replace

from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.code import fingerprint
from hovercab.render.flight_view import FlightView
from hovercab.ui.menu import Choice
from hovercab.ui.scenes.cards.question import Question
from hovercab.ui.window import GameWindow


def with_consent(
    game: GameWindow, backdrop: FlightView, campaign: Campaign, go_on: Callable[[Campaign], None]
) -> None:
    """Go on with the campaign, once its code has run. Consent holds until that code changes."""
    if not campaign.library.code.withheld:
        go_on(campaign)
        return
    before, mod = game.scene, campaign.library.mods[0]
    try:
        asked_about = fingerprint(mod)
    except ContentError as error:
        game.troubles.tell("mod_broken", error)
        return

    def back() -> None:
        game.show(before)

    def trust() -> None:
        game.change_settings(
            lambda now: replace(
                now, trusted_code=tuple(dict.fromkeys((*now.trusted_code, asked_about)))
            )
        )
        entry = next(entry for entry in game.registry.entries if entry.source == mod.source)
        entry.forget(mod)
        if isinstance(entry.loaded, ContentError):
            game.troubles.tell("mod_broken", entry.loaded)
            back()
        elif entry.loaded.library.code.withheld:  # it changed while the question was up
            back()
            with_consent(game, backdrop, entry.loaded, go_on)
        else:
            go_on(entry.loaded)

    choices: list[Choice] = [("back", back), ("trust_it", trust)]
    if asked_about in game.settings.trusted_code:
        trust()
    else:
        rows = {"name": mod.manifest.name, "author": mod.manifest.author or "?"}
        game.show(Question(game, backdrop, "trust", choices, rows | {"file": mod.source.name}))
