import pytest
from pyglet.window import key, mouse

from components.flight import Body
from components.places import Gate
from hovercab.ui.flows.front import show_title
from tests.helpers import CAMPAIGN


@pytest.fixture
def flying(player):
    show_title(player.game)
    player.tap(key.ENTER, key.ENTER)
    return player


def clear_shift(player):
    player.wait(3)
    player.hold(key.UP, 2.5)


def test_a_career_from_the_title_to_the_ending_and_back(player):
    seen = []

    def see():
        player.wait(0.3)
        seen.append((player.scene, player.look().tobytes()))

    show_title(player.game)
    see()
    player.tap(key.ENTER)
    for _ in range(2):
        see()
        player.tap(key.ENTER)
        see()
        clear_shift(player)
        see()
        results = player.game.scene.rows
        player.tap(key.ENTER)
    see()
    assert (results["fares"], results["time"]) == ("$2.84", "0:05.15")
    purse = player.game.scene.rows["total"]
    assert float(purse[1:]) == pytest.approx(2 * (2.84 + float(results["tips"][1:])), abs=0.02)
    player.tap(key.ENTER, key.ENTER, key.ENTER)
    scenes, pictures = zip(*seen, strict=True)
    assert scenes == ("Title", *("Briefing", "Play", "Results") * 2, "Ending")
    assert len(set(pictures)) == len(pictures)
    assert player.scene == "Title"


def test_the_career_runs_through_the_twelve_shifts(player):
    player.game.registry.base = player.game.campaign = CAMPAIGN
    show_title(player.game)
    player.tap(key.ENTER)
    names = []
    while player.scene == "Briefing":
        player.tap(key.ENTER)
        player.wait(1.2)
        assert player.look()[40:].std() > 10
        names.append(player.flight.shift.file)
        player.hold(key.UP, 0.2)
        player.flight.world.query(Gate)[0][1][0].open = True
        player.part(Body).y = 0
        player.wait(0.1)
        player.tap(key.ENTER)
    assert names == list(map(str, CAMPAIGN.shifts))
    assert player.scene == "Ending"


def test_four_crashes_end_the_career_and_enter_starts_anew(flying):
    flying.send("on_key_press", key.RIGHT, 0)
    flying.hold(key.UP, 16)
    assert flying.scene == "GameOver"
    assert flying.game.scene.rows["shifts_cleared"] == "0/2"
    flying.look()
    flying.tap(key.ENTER)
    assert (flying.scene, flying.flight.savings.spares) == ("Briefing", 3)
    flying.tap(key.ESCAPE)
    assert flying.scene == "Title"


@pytest.mark.parametrize("symbol", [key.P, key.ESCAPE])
def test_a_pause_stops_the_flight_and_the_sound(flying, symbol):
    flying.wait(1)
    flying.heard.reset_mock()
    flying.tap(symbol)
    flying.wait(1)
    assert (flying.scene, flying.flight.steps) == ("Pause", 120)
    flying.heard.hush.assert_called_once()
    flying.tap(symbol)
    flying.wait(1)
    assert (flying.scene, flying.flight.steps) == ("Play", 240)


@pytest.mark.parametrize("keys", [(key.R,), (key.P, key.R), (key.P, key.DOWN, key.ENTER)])
def test_a_restart_is_at_once_and_lost_cabs_stay_lost(flying, keys):
    flying.hold(key.UP, 1.6)
    assert flying.flight.phase == "crashed"
    flying.tap(*keys)
    assert (flying.scene, flying.flight.steps, flying.flight.savings.spares) == ("Play", 0, 2)


def test_steering_keys_do_not_work_a_card_that_has_just_come(flying):
    flying.wait(3)
    flying.send("on_key_press", key.UP, 0)
    while flying.scene == "Play":
        flying.wait(0.1)
    flying.tap(key.UP, key.ENTER)
    assert flying.scene == "Briefing"


def test_the_mouse_works_a_menu(player):
    show_title(player.game)
    player.look()
    x, y = next(item.middle for item in player.game.scene.menu.items if item.name == "settings")
    player.send("on_mouse_motion", x + 30, 400 - y, 0, 0)
    assert player.game.scene.menu.chosen.name == "settings"
    player.send("on_mouse_press", 20, 400 - 172, mouse.LEFT, 0)
    assert player.scene == "Title"
    player.send("on_mouse_press", 320, 400 - 172, mouse.LEFT, 0)
    assert player.scene == "Briefing"


def frames_until(player, done):
    for _ in range(2000):
        player.look()
        player.wait(0.04)
        if done():
            return
    pytest.fail("it never came")


def test_the_title_has_its_menu_at_once_and_then_its_demo_and_music(player):
    player.game.registry.base = CAMPAIGN
    show_title(player.game)
    first, beside_the_menu = player.look(), (slice(60, 340), slice(0, 12))
    assert first[165:180, 240:400].mean() > 100  # the large button
    assert not first[beside_the_menu].any()

    frames_until(player, lambda: player.look()[beside_the_menu].mean() > 20)

    player.heard.music.assert_called_once_with("title")


def test_the_ace_flies_behind_the_title_and_then_the_next_shift(player):
    player.game.registry.base = CAMPAIGN
    show_title(player.game)
    title, flown = player.game.scene, {}
    frames_until(player, lambda: title.demo.flight.steps)
    for _ in range(80):
        flown[title.demo.title] = title.demo.flight
        player.wait(0.5)
    assert list(flown)[:2] == ["Harbour Lights", "The Old Quarter"]
    assert flown["Harbour Lights"].phase == "cleared"
    frames_until(player, lambda: flown["The Old Quarter"].steps)
