"""A campaign with districts, continues, a secret that a badge opens, and credits."""

import pytest
from pyglet.window import key, mouse

from hovercab.art.interface.logo import logo
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.mod import Mod
from hovercab.loading.mods.reader import load_mod
from hovercab.store.standings import Standings
from hovercab.ui.badge_news import SECONDS
from hovercab.ui.scenes.pages.shifts import sheets_of
from tests.helpers import write_mod

SHIFT = "pad 1 280 120 80\nriders 1>up\n"
CAMPAIGN = """name = "Tour"
secret = "z"
secret_badge = "eggs"
continues = true

[[district]]
name = "East"
shifts = ["a"]

[[district]]
name = "West"
theme = "snow"
shifts = ["b"]
"""
FILES = {
    "campaign.toml": CAMPAIGN,
    "badges.toml": '[[badge]]\nid = "eggs"\nname = "Eggs"\ncounts = "Egg"\n'
    "once_a_shift = true\ngoal = 2",
    "languages/en.toml": '[credits]\n"Driver" = "You"',
    **{f"shifts/{it}.txt": f"{SHIFT}when TookOff do send Egg then send Egg" for it in "abz"},
}


@pytest.fixture
def tour(player, home):
    write_mod(home / "mods/tour", FILES)
    player.game.registry.look_again()
    player.game.choose_campaign([*player.game.registry.campaigns()][-1])
    player.title()
    return player.game.campaign


def clear(player):
    player.tap(key.ENTER)
    player.wait(3)
    player.hold(key.UP, 2.5)
    assert player.scene == "Results"
    player.tap(key.ENTER)


def test_a_career_finds_the_secret_and_ends_in_credits(player, tour):
    def secret_is_open():
        return Standings(player.game.profile, tour).is_open(tour.secret)

    player.tap(key.ENTER)
    clear(player)
    assert not secret_is_open()
    clear(player)
    assert secret_is_open()
    assert player.scene == "Ending"
    player.choose("credits")
    credits, news = player.game.scene, player.game.badge_news
    news.waiting = [badge := logo()]
    player.wait(SECONDS + 1)
    assert news.waiting == [badge]  # it would cover the logo
    assert player.look()[40:].max() > 200
    for _ in range(1000):
        if player.game.scene is credits:
            credits.advance(0.1)
    assert len(credits.placed) == 2 + 2 * 2 + 2  # the heading, the districts, the credit
    assert player.scene == "NameEntry"


def test_the_last_cab_costs_the_purse_but_not_the_way(player, tour):
    player.tap(key.ENTER)
    clear(player)
    player.tap(key.ENTER)
    player.send("on_key_press", key.RIGHT, 0)
    player.hold(key.UP, 16)
    assert player.scene == "GameOver"
    standings = Standings(player.game.profile, tour)
    assert [(it.index, it.savings.cents) for it in standings.checkpoints()] == [(1, 0)]
    assert [it.shifts for it in standings.scores()] == [1]
    player.tap(key.ENTER)
    assert (player.flight.shift.name, player.flight.savings.spares) == ("b", 3)


def test_the_map_climbs_through_the_districts_by_gamepad_and_mouse(player, tour):
    player.choose("shifts")
    player.wait(0.3)
    player.look()
    menu, pad, seen = player.game.scene.menu, player.plug_in(), []
    for way in ("up", "left", "down"):
        pad.tap(way)
        seen.append(menu.chosen.name)
    assert seen == ["b", "z", "a"]
    x, y = menu.chosen.middle
    player.send("on_mouse_press", x, 400 - y, mouse.LEFT, 0)
    assert player.flight.shift.name == "a"


def test_five_districts_fill_a_page(tmp_path):
    tables = "".join(f'[[district]]\nname = "D"\nshifts = ["s{n}"]\n' for n in range(6))
    files = {f"shifts/s{n}.txt": SHIFT for n in range(7)}
    write_mod(tmp_path, {"campaign.toml": f'name = "T"\nsecret = "s6"\n{tables}', **files})
    sheets = sheets_of(load_mod(Mod(tmp_path)))
    assert [[path.stem[1] for path in it.paths] for it in sheets] == [[*"01234"], [*"56"]]


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ('"snow"', '"snoe"', ":12: unknown theme `snoe`"),
        ('["b"]', '["bb"]', ":13: unknown shift `bb`"),
        ('["b"]', '["a"]', "listed twice"),
        ('"eggs"', '"egg"', ":3: unknown badge `egg`: did you mean `eggs`?"),
        ("continues = true", 'shifts = ["a"]', ":4: with districts, put every shift in one"),
    ],
)
def test_a_mistake_is_told(tmp_path, right, wrong, told):
    write_mod(tmp_path, FILES | {"campaign.toml": CAMPAIGN.replace(right, wrong)})
    with pytest.raises(ContentError) as error:
        load_mod(Mod(tmp_path))
    assert told in str(error.value)
