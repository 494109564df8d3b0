"""The title, and what it offers."""

from functools import partial

from hovercab.loading.diagnostics import ContentError
from hovercab.store.standings import Standings
from hovercab.ui.menu import Choice
from hovercab.ui.scenes.title import Title
from hovercab.ui.window import GameWindow

ALWAYS_OFFERED = (
    *("shifts", "rush", "long_night", "daily", "several_players", "scores", "badges", "replays"),
    *("mods", "settings", "help", "quit"),
)


def show_title(game: GameWindow) -> None:
    def choose(name: str) -> None:
        from hovercab.ui.flows.menus import Menus  # the first frame does not wait for them

        Menus(title, partial(show_title, game)).choose(name)

    def choices() -> list[Choice]:
        return [(name, partial(choose, name)) for name in _offered(game)]

    title = Title(game, choices)
    game.show(title)


def choose_first_campaign(game: GameWindow) -> None:
    """The title's Start goes to the first campaign that was asked for, or the last chosen."""
    _adopt_old_records(game)
    key = game.settings.campaign
    if key and (last := game.registry.campaign_of(key)) and last.has_career:
        game.campaign = last
    for entry in reversed(game.registry.named):
        if isinstance(entry.loaded, ContentError):
            game.troubles.tell("mod_broken", entry.loaded)
        elif entry.loaded.has_career:
            game.campaign = entry.loaded


def _adopt_old_records(game: GameWindow) -> None:
    """Before a file is edited or renamed. Once they are, no mod is read for this."""
    profile, registry = game.profile, game.registry
    Standings(profile, registry.base)
    claimed = {claim.key for claim in profile.records.value.claims}
    for key in profile.keys_in_use() - claimed - {registry.base.key}:
        if campaign := registry.campaign_of(key):
            Standings(profile, campaign)


def _offered(game: GameWindow) -> list[str]:
    is_under_way = Standings(game.profile, game.campaign).checkpoints()
    return [
        *(["continue", "new_career"] if is_under_way else ["start"]),
        *(["my_shifts"] if game.registry.my_shifts() else []),
        *(["editor"] if game.open_editor else []),
        *ALWAYS_OFFERED,
    ]
