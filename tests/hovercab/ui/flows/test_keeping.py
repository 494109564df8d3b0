"""What is left on disk, whenever the game stops."""

import gc
import weakref

import pytest
from pyglet.window import key

from components.flight import Body, Fuel
from hovercab.play.career import Checkpoint
from hovercab.play.flight import Savings
from hovercab.store.profile import Profile
from hovercab.store.standings import Standings
from tests.helpers import LIBRARY


def clear_shift(player):
    player.wait(3)
    player.hold(key.UP, 2.5)
    player.wait(0.6)


@pytest.fixture
def second_shift(player):
    player.title()
    player.choose("start", "fly")
    clear_shift(player)
    player.choose("next", "fly")
    return player


def test_a_career_goes_on_with_its_purse_and_without_a_cab_that_had_just_crashed(
    second_shift, home
):
    player, cents = second_shift, second_shift.flight.savings.cents
    player.hold(key.UP, 1.6)
    assert player.flight.phase == "crashed"

    player.game.profile = Profile(home)
    player.title()
    player.tap(key.ENTER, key.ENTER)

    savings = player.flight.savings
    assert (player.scene, player.flight.shift.name) == ("Play", "two")
    assert (savings.cents, savings.spares) == (cents, 2)


def test_a_new_career_ends_the_old_one_only_once_it_is_flown(second_shift, home):
    player, campaign = second_shift, second_shift.game.campaign
    player.title()
    player.choose("new_career", "new_career")
    assert Profile(home).careers.value.checkpoint(campaign).index == 1
    player.choose("fly")
    assert Profile(home).careers.value.checkpoint(campaign).index == 0


def test_a_score_is_kept_before_it_is_named_and_any_typed_name_stays_text(second_shift, home):
    player = second_shift
    clear_shift(player)
    assert [score.name for score in Profile(home).records.value.scores] == [""]

    player.choose("finish", "sign")
    for letter in "Wé {0} %s ../x":
        player.tap(key.W)
        player.send("on_text", letter)
    player.send("on_text_motion", key.MOTION_BACKSPACE)
    player.send("on_text", "\r")
    player.tap(key.ENTER)
    player.look()

    assert player.scene == "Scores"
    assert [score.name for score in Profile(home).records.value.scores] == ["Wé {0} %s ."]


def test_an_assist_works_from_the_pause_and_marks_the_score_and_the_best(second_shift, home):
    player = second_shift
    player.tap(key.P)
    player.choose("settings", "option_endless_fuel", "back", "resume")
    player.hold(key.UP, 0.1)
    assert player.part(Fuel).level == 100
    player.tap(key.R)
    clear_shift(player)

    records = Profile(home).records.value
    assert [score.assisted for score in records.scores] == [True]
    standings = Standings(Profile(home), player.game.campaign)
    assert [standings.best(path).assisted for path in player.paths] == [False, True]


def test_only_a_shift_that_was_reached_can_be_practised_and_it_costs_no_cab(player, home):
    player.title()
    player.choose("shifts")
    player.tap(key.RIGHT, key.ENTER)
    assert player.scene == "Shifts"

    player.tap(key.LEFT, key.ENTER, key.ENTER)
    player.hold(key.UP, 20)

    assert (player.scene, player.flight.savings.spares) == ("Play", 3)
    assert list(home.iterdir()) == []


def test_a_place_in_the_controls_can_be_emptied(player):
    player.title()
    player.choose("settings", "controls")
    player.tap(key.ENTER, key.DELETE)
    assert player.game.settings.key_places == {"up": (key.W,)}


@pytest.mark.parametrize("x", [0, 200, 304, 400, 608])
def test_the_pause_does_not_hide_the_cab(player, x):
    player.play()
    player.part(Body).x = x
    player.tap(key.P)
    assert abs(player.game.scene.menu.chosen.middle[0] - (x + 16)) > 130 + 16


def test_half_speed_takes_half_the_steps(player):
    player.play()
    player.tap(key.P)
    player.choose("settings", "option_speed", "back", "resume")  # from 100 it comes round to 50
    player.wait(1)
    assert player.flight.steps == 60


def test_language_and_volume_change_in_mid_flight(player):
    player.play()
    player.tap(key.P)
    player.choose("settings", "option_music", "option_language", "back", "resume")
    player.wait(1.2)

    assert player.game.scene.show.now.language == LIBRARY.language("de")
    assert player.heard.voice.call_args.args[0][2] == "de"
    player.heard.set_volumes.assert_called_with(0.8, 1, 1)


def test_the_pictures_of_the_shifts_go_with_their_page(player):
    player.title()
    player.choose("shifts")
    player.wait(0.2)
    player.look()
    pictures = [weakref.ref(picture) for picture in player.game.scene._photos.values()]
    player.choose("back")
    player.game.surface._atlas.empty()
    gc.collect()
    assert [picture() for picture in pictures] == [None, None]


def test_two_windows_keep_a_career_each_and_either_can_go_on(player, home):
    campaign, theirs = player.game.campaign, Checkpoint(index=1, savings=Savings(cents=77))
    player.title()
    player.choose("start")
    Standings(Profile(home), campaign).keep_career(theirs, None)
    player.choose("fly")
    clear_shift(player)
    assert Profile(home).careers.value.checkpoints(campaign)[1:] == [theirs]

    player.title()
    player.choose("continue", "other_career")
    player.look()
    player.choose("continue")
    assert player.flight.savings == theirs.savings


def test_start_goes_on_with_what_another_window_has_saved_meanwhile(player, home):
    player.title()
    Standings(Profile(home), player.game.campaign).keep_career(Checkpoint(index=1), None)
    player.choose("start", "fly")
    assert player.flight.shift.name == "two"


def test_late_in_a_shift_a_restart_or_leaving_asks_first(player):
    player.title()
    player.choose("start", "fly")
    player.wait(1)
    player.tap(key.R)
    assert (player.scene, player.flight.steps) == ("Play", 0)

    player.wait(15)
    flight = player.flight
    player.tap(key.R)
    player.wait(0.1)
    player.look()
    player.tap(key.ENTER, key.P)
    player.choose("to_title", "back")
    player.tap(key.R, key.ESCAPE, key.P)
    assert (player.scene, player.flight, flight.steps) == ("Play", flight, 1800)

    player.tap(key.R, key.R)
    assert (player.scene, player.flight.steps) == ("Play", 0)


def test_a_stray_restart_after_a_shift_does_not_undo_it(player, home):
    player.title()
    player.choose("start", "fly")
    clear_shift(player)
    player.tap(key.R, key.ENTER)
    assert player.scene == "Results"
    assert Profile(home).careers.value.checkpoint(player.game.campaign).index == 1


def test_a_race_restarts_at_once_however_late(player):
    player.title()
    player.choose("shifts", "one", "practise")
    clear_shift(player)
    player.choose("to_shifts", "one", "race_best")
    player.wait(15)
    player.tap(key.R)
    assert (player.scene, player.flight.steps) == ("Play", 0)


def test_resetting_the_controls_asks_first(player):
    player.title()
    player.choose("settings", "controls")
    player.tap(key.ENTER, key.DELETE)
    player.choose("usual_controls", "back")
    assert player.game.settings.key_places
    player.choose("usual_controls", "usual_controls")
    assert (player.scene, player.game.settings.key_places) == ("Keys", {})
