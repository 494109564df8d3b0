import pytest
from pyglet.window import key

from components.flight import FULL, Controls
from components.units import steps
from hovercab.loading.mods.registry import ModRegistry
from hovercab.render.hud.status_bar import StatusBar
from hovercab.replay.file import load_replay, packed
from hovercab.replay.recording import record
from hovercab.store.standings import Standings
from hovercab.ui.flows.front import choose_first_campaign
from hovercab.ui.scenes.results import account
from tests.helpers import LIBRARY, write_mod

# Each take-off earns $10, and makes the flight no shorter.
CITY = "pad 1 280 300 80\npad 2 500 300 80\nrush 10\nriders 2>1\nwhen TookOff do pay 1000"


@pytest.fixture
def standings(player, home):
    """Its ace takes off three times."""
    mod = write_mod(home / "mods" / "city", {"shifts/a.txt": CITY})
    first = ModRegistry([mod]).named[0].campaign
    hops = ([Controls(y=-FULL)] * 12 + [Controls()] * 108) * 3 + [Controls()] * steps(10)
    (mod / "replays").mkdir()
    replay = record(first, first.library.load(first.shifts[0]), hops)
    (mod / "replays/a.replay").write_bytes(packed(replay))
    player.game.registry.look_again()
    player.title()
    return lambda: Standings(player.game.profile, player.game.registry.entries[0].campaign)


def hop_and_finish(player, times):
    for _ in range(times):
        player.hold(key.UP, 0.1)
        player.wait(0.9)
    player.wait(10.6 - times)
    assert player.scene == "Results"
    return player.game.scene


def test_a_mods_city_keeps_the_richest_flight_as_its_record_and_ghost(player, standings, home):
    player.choose("rush", "a", "race_ace")
    card, path = hop_and_finish(player, 2), player.game.scene.show.campaign.shifts[0]
    assert (card.medal, card.rows["against"]) == ("gold", "−$10.00")
    assert card.rows["next_ace"] == "$30.01"
    for times, medal in ((4, "ace"), (1, "bronze")):
        player.tap(key.R)
        assert hop_and_finish(player, times).medal == medal
    assert (standings().best(path).cents, standings().medal(path)) == (4000, "ace")
    assert load_replay(standings().ghost(path)).result.cents == 4000
    player.choose("back", "a", "race_best")
    assert hop_and_finish(player, 1).rows["against"] == "−$30.00"


def test_one_button_starts_it_again_without_a_question(player, standings):
    player.choose("rush", "a", "fly")
    player.wait(3)
    player.game.scene.takings.fares = 500
    player.plug_in().tap("back")
    assert (player.scene, player.flight.steps) == ("Play", 0)


def test_a_rush_is_no_career_and_leaves_the_titles_campaign_alone(player, standings):
    game = player.game
    player.choose("rush", "a", "fly")
    assert (game.campaign, game.settings.campaign) == (game.registry.base, "")
    player.title()
    player.choose("campaign")
    assert game.campaign is game.registry.base
    game.choose_campaign(game.registry.entries[0].campaign)
    player.choose("shifts")
    assert [item.name for item in game.scene.menu.items] == ["campaign", "a", "back"]
    game.campaign = game.registry.base
    choose_first_campaign(game)
    assert game.campaign is game.registry.base


def test_the_bar_calls_it_a_rush_and_not_a_shift(player, standings):
    player.choose("rush", "a", "fly")
    player.look()
    [fields] = player.flight.world.get(player.flight.player, StatusBar).wording.bar.arguments
    assert fields[0][0] == "RUSH"


def test_its_results_add_up_and_running_out_of_time_clears_no_shift(player, standings):
    player.choose("rush", "a", "fly")
    rows = hop_and_finish(player, 2).rows
    money = [rows[key] for key in ("fares", "tips", "extras", "total")]
    assert money == ["$0.00", "$0.00", "$20.00", "$20.00"]
    assert [*player.game.profile.badges.value.counts] == ["Short/medals", "Short/golds"]


def test_results_show_what_was_brought_and_what_was_spent():
    rows = account(LIBRARY.language(), 1000.4, {"fares": 500, "tips": 75}, 1394.6)
    assert [*rows.values()] == ["$10.00", "$5.00", "$0.75", "−$1.80", "$13.95"]
    assert [*account(LIBRARY.language(), 0, {"fares": 500}, 500)] == ["fares", "total"]
