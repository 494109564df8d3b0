"""One tour through all the scenes of the real window: by each device alone, in each language."""

from unittest.mock import patch

import pytest
from msgspec.structs import replace
from pyglet.window import key, mouse

from hovercab.store.profile import Profile
from hovercab.store.standings import Standings
from hovercab.ui.scenes.cards.question import Question
from hovercab.ui.window import Scene
from tests.helpers import CAMPAIGN, LIBRARY

FOR_SEVERAL = "Join", "Ways", "MatchPlay", "Unplugged", "RoundEnd"  # test_several.py tours these


class Keyboard:
    def __init__(self, player):
        self.player = player

    def tap(self, name):
        self.player.tap(
            {"ok": key.ENTER, "pause": key.P, "new": key.Z, "leave": key.ESCAPE}.get(name)
            or getattr(key, name.upper())
        )

    def fire(self, seconds, *more):
        for name in more:
            self.player.send("on_key_press", getattr(key, name.upper()), 0)
        self.player.hold(key.UP, seconds)
        self.player.send("on_key_release", key.RIGHT, 0)

    def choose(self, name):
        """With the four directions alone."""
        for row in range(20):
            for _ in range(13):
                menu = self.player.game.scene.menu
                if menu.chosen.name == name:
                    return self.tap("ok")
                if menu.chosen.adjust:
                    break
                self.tap("right")
            self.tap("down" if row < 19 else "up")
        raise AssertionError(f"{name} cannot be reached")


class Gamepad(Keyboard):
    def __init__(self, player):
        self.player, self.pad = player, player.plug_in()

    def tap(self, name):
        buttons = {"ok": "a", "pause": "start", "new": "rightshoulder", "leave": "b"}
        self.pad.tap(buttons.get(name, name))

    def fire(self, seconds, *more):
        self.pad.set(a=True, leftx=1000 * len(more))
        self.player.wait(seconds)
        self.pad.set(a=False, leftx=0)


class Mouse(Keyboard):
    """For the menus."""

    def choose(self, name):
        x, y = next(i.middle for i in self.player.game.scene.menu.items if i.name == name)
        self.player.send("on_mouse_press", x, 400 - y, mouse.LEFT, 0)


def tour(player, hands):
    """Returns the scenes that were drawn."""
    seen = set()

    def go(*names):
        for name in names:
            player.wait(0.6)
            seen.add(type(player.game.scene))
            player.look()
            if name == "clear":
                player.wait(3)
                hands.fire(2.5)
            elif name == "crash":
                hands.fire(16, "right")
            elif name in ("pause", "new", "leave"):
                hands.tap(name)
            else:
                hands.choose(name)

    player.title()
    slot = "gear button 3" if isinstance(hands, Gamepad) else "gear key 2"
    go("rush", "back", "badges", "back", "mods", "back", "help", "back", "scores", "back")
    go("settings", "option_shake", "controls", slot, "new")
    go("back", "back", "start", "fly", "clear", "again", "back", "next")
    go("fly", "pause", "settings", "back")
    go("help", "back", "to_title", "new_career", "back", "shifts", "two", "practise", "clear")
    go("to_shifts", "two", "race_best", "clear", "watch", "leave", "to_shifts", "back")
    go(
        "replays",
        "last.replay",
        "leave",
        "replay_delete",
        "last.replay",
        "replay_delete_it",
        "back",
    )
    go("continue", "fly", "crash", "sign", "A", "B", "erase", "L", "done", "back")
    with patch.dict(player.game.language.credits, {"Cab": "Ada"}):
        go("start", "fly", "clear", "next", "fly", "clear", "finish", "credits", "leave")
    go("done", "back", "help")
    return seen


def concrete(kind):
    below = [it for it in kind.__subclasses__() if it.__name__ not in FOR_SEVERAL]
    return {leaf for child in below for leaf in concrete(child)} if below else {kind}


def but_the_editor(scenes):
    """It has tours of its own. So has the Long Night."""
    apart = "hovercab.editor", "hovercab.ui.scenes.night"
    return {scene for scene in scenes if not scene.__module__.startswith(apart)}


@pytest.mark.parametrize("hands", [Keyboard, Gamepad, Mouse])
def test_every_scene_is_reached_and_all_is_kept(player, hands, home):
    assert tour(player, hands(player)) == but_the_editor(concrete(Scene))

    kept = Profile(home)
    settings, records = kept.settings.value, kept.records.value
    assert not settings.shake
    assert (settings.key_places | settings.buttons)["gear"][-1] in (key.Z, "rightshoulder")
    assert [(score.name, score.shifts) for score in records.scores] == [("AL", 2), ("AL", 1)]
    assert all(map(Standings(kept, player.game.campaign).best, player.paths))
    assert kept.careers.value.campaigns == {}


@pytest.mark.parametrize("code", LIBRARY.names("languages"))
def test_every_text_fits_its_place(player, code, squeezed):
    player.game.change_settings(lambda settings: replace(settings, language=code))

    tour(player, Gamepad(player))
    player.game.registry.base = player.game.campaign = CAMPAIGN
    player.title()
    player.choose("shifts")
    player.look()
    backdrop = player.game.scene.backdrop
    about_mods = (f"mod_is_{what}" for what in ("alike", "older", "folder", "twice"))
    for question in ("which_career", "reset_controls", *about_mods):
        choices = [(name, None) for name in ("mod_replace", "mod_keep_both", "other_career")]
        player.game.show(Question(player.game, backdrop, question, choices))
        player.look()

    assert squeezed == set()


def test_what_is_pressed_before_a_page_is_seen_chooses_nothing(player):
    player.title()
    player.game.draw(0)
    player.choose("rush")
    for _ in range(2):
        player.tap(key.ENTER)
        assert player.scene == "Cities"
        player.game.draw(0)
    player.tap(key.ENTER)
    assert player.scene == "Title"
