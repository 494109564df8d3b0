import ctypes
from unittest.mock import Mock

import pytest
from pyglet.window import key

from hovercab.cli import listing
from hovercab.cli.main import main
from hovercab.store.profile import Profile
from hovercab.ui.failure import run_through_failures


def test_a_failure_is_logged_and_told_and_the_career_is_kept(player, home):
    player.title()
    player.tap(key.ENTER, key.ENTER)
    player.game.clean_ups.callback(clean_up := Mock())
    player.game.run = Mock(side_effect=[ZeroDivisionError("in mid-flight"), None])
    run_through_failures(player.game)

    assert (player.scene, player.game.scene.menu.chosen.name) == ("Title", "continue")
    assert str(home / "failures.log") in player.game.troubles.shown[0]
    assert "ZeroDivisionError: in mid-flight" in (home / "failures.log").read_text()
    assert Profile(home).careers.value.campaigns
    clean_up.assert_called_once()


def test_a_failure_in_a_native_callback_is_not_swallowed(player, home):
    runs = iter([ctypes.CFUNCTYPE(None)(lambda: {}["in a window message"]), lambda: None])
    player.game.run, player.game.leave = lambda: next(runs)(), Mock()
    run_through_failures(player.game)
    player.game.leave.assert_called_once()
    assert player.scene == "Title"
    assert "KeyError: 'in a window message'" in (home / "failures.log").read_text()


def test_a_game_that_fails_again_at_once_gives_up(player):
    player.game.run = Mock(side_effect=ZeroDivisionError)
    with pytest.raises(ZeroDivisionError):
        run_through_failures(player.game)


def test_a_command_that_fails_names_its_log_in_one_line(monkeypatch, capsys, home):
    monkeypatch.setattr(listing, "all_campaigns", Mock(side_effect=KeyError("lost")))
    assert main(["list"]) == 70
    assert capsys.readouterr().err.splitlines() == [
        f"Sorry, Hover Cab has failed. Please send us the log: {home / 'failures.log'}"
    ]
    assert "KeyError: 'lost'" in (home / "failures.log").read_text()
