import shutil
import sys

import pytest
from pyglet.window import key

from components.flight import Thrusters
from hovercab.cli.main import main
from hovercab.loading.mods.registry import ModRegistry
from hovercab.store.profile import Profile
from hovercab.store.standings import Standings
from hovercab.ui.flows.front import choose_first_campaign
from hovercab.ui.flows.workshop import Workshop
from tests.helpers import write_mod

SHIFT = "name {0} %s ../x\npad 1 280 120 80\nriders 1>up"
CODE = """from hovercab.api import *
class Grumble(System):
    def process(self, world):
        assert world.clock.step < 100 or len(world.query(Deck)) == 1
def setup(mod):
    mod.add_system(Grumble, "wind")
"""
WITH_CODE = {"mod.py": CODE, "shifts/a.txt": SHIFT, "shifts/b.txt": SHIFT + "\nfuel 9 300 50"}


def start_the_mods_career(player):
    player.choose("shifts")
    player.tap(key.UP, key.RIGHT, key.UP)
    while player.game.scene.menu.chosen.name == "back":
        player.tap(key.LEFT)
    player.tap(key.ENTER)


def test_the_title_reads_no_mod(player, home):
    write_mod(home / "mods" / "mine", {"shifts/a.txt": SHIFT})
    player.title()
    player.look()
    assert "installed" not in vars(player.game.registry)


def test_a_dropped_zip_is_installed_listed_and_switched_off(player, home, tmp_path):
    folder = write_mod(
        tmp_path / "mine", {"mod.toml": 'name = "{0} %s ../"', "shifts/a.txt": SHIFT}
    )
    player.title()
    player.choose("mods")
    player.send("on_file_drop", 0, 0, [shutil.make_archive(str(folder), "zip", folder)])
    player.wait(0.1)
    player.look()
    assert [c.name for c in player.game.registry.campaigns()] == ["Short", "{0} %s ../"]

    player.choose("mine.zip")

    assert [c.name for c in player.game.registry.campaigns()] == ["Short"]
    assert Profile(home).settings.value.mods_off == ("mine.zip",)
    assert [path.name for path in (home / "mods").iterdir()] == ["mine.zip"]


def test_a_broken_mod_says_why_and_a_broken_drop_is_not_installed(player, home, tmp_path):
    write_mod(home / "mods" / "mine", {"shifts/a.txt": "theme nite\n" + SHIFT})
    (tmp_path / "photo.png").write_bytes(b"\x89PNG")
    player.title()
    player.choose("mods")
    player.send("on_file_drop", 0, 0, [str(tmp_path / "photo.png")])
    player.look()

    [entry] = player.game.registry.entries
    assert player.game.scene.details(entry)[0].startswith("shifts/a.txt:1: unknown theme `nite`")
    assert "photo.png: cannot be unpacked" in player.game.troubles.shown[0]


def test_python_waits_for_consent_and_when_it_fails_the_career_is_kept(player, home):
    mod = write_mod(home / "mods" / "mine", WITH_CODE)
    player.title()
    start_the_mods_career(player)
    player.look()
    assert (player.scene, player.game.scene.menu.chosen.name) == ("Question", "back")
    assert player.game.registry.entries[0].campaign.library.code.withheld

    player.choose("trust_it", "fly")
    player.wait(3)
    player.hold(key.UP, 2.5)
    player.wait(0.6)
    player.choose("next", "fly")
    player.wait(1)

    assert player.scene == "Title"
    assert "mod.py:4: the mod “Mine” failed with AssertionError" in player.game.troubles.shown[0]
    player.choose("continue")
    assert (player.scene, player.flight.savings.cents > 0) == ("Briefing", True)

    (mod / "mod.py").write_text(CODE + "# changed")
    player.game.registry.look_again()
    player.title()
    player.choose("shifts")
    player.tap(key.ENTER)
    assert player.scene == "Question"


@pytest.mark.parametrize("packed", [False, True])
def test_saving_any_file_of_a_mod_reloads_it(player, tmp_path, packed):
    def save(text):
        (tmp_path / "mine" / "blueprints" / "racer.toml").write_text(text)
        zipped = shutil.make_archive(str(tmp_path / "mine"), "zip", tmp_path / "mine")
        player.wait(0.5)
        return type(tmp_path)(zipped) if packed else tmp_path / "mine"

    main(["new", "mod", str(tmp_path / "mine")])
    campaign, path = ModRegistry([save('extends = "cab"')]).locate("first")
    workshop = Workshop(player.game, campaign, campaign.library.load(path))
    workshop.fly()

    save('extends = "cab"\n[Thrusters]\nup = 333')
    player.look()
    assert player.part(Thrusters).up == 333
    save('extends = "cab"\n[Thrusters]\nup = -1')
    player.look()
    assert player.part(Thrusters).up == 333
    assert [mistake.line for mistake in workshop.error.mistakes] == [3]


@pytest.mark.parametrize("removed", [False, True])
def test_a_campaign_that_is_switched_off_or_removed_leaves_the_title(player, home, removed):
    mod = write_mod(home / "mods" / "mine", WITH_CODE)
    player.title()
    player.choose("campaign")
    if removed:
        shutil.rmtree(mod)
    player.choose("mods", *([] if removed else ["mine"]), "back", "start")
    assert (player.scene, player.game.campaign.name) == ("Briefing", "Short")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_mod_whose_folder_has_no_unicode_name_is_played_and_kept(player, home):
    write_mod(home / "mods" / "mine", {"shifts/a.txt": SHIFT}).rename(home / "mods" / "caf\udce9")
    player.title()
    player.choose("campaign", "start", "fly")
    player.wait(3)
    player.hold(key.UP, 2.5)
    assert [score.campaign for score in Profile(home).records.value.scores] == ["caf\udce9:Mine"]
    assert len(player.game.profile.replays.paths()) == 2


def test_the_title_offers_each_campaign_and_opens_on_the_last_chosen(player, home):
    write_mod(home / "mods" / "mine", {"shifts/a.txt": SHIFT})
    player.game.registry.look_again()
    player.title()
    player.choose("campaign", "start", "fly")
    assert player.game.scene.show.campaign.name == "Mine"

    player.game.campaign = player.game.registry.base
    choose_first_campaign(player.game)
    player.title()
    assert (player.game.campaign.name, player.game.scene.menu.chosen.name) == ("Mine", "continue")


def test_an_update_in_mid_flight_asks_keeps_the_career_and_needs_new_consent(player, tmp_path):
    def drop(name, code):
        folder = write_mod(tmp_path / name, WITH_CODE | {"mod.py": code})
        player.send("on_file_drop", 0, 0, [shutil.make_archive(str(folder), "zip", folder)])

    player.title()
    drop("one", CODE)
    player.choose("campaign", "start", "trust_it", "fly")
    drop("two", CODE + "# changed")
    player.look()
    player.choose("mod_replace")
    assert player.scene == "Pause"
    assert "one.zip" in player.game.troubles.shown[0]
    player.choose("resume")
    player.wait(3)
    player.hold(key.UP, 2.5)

    player.title()
    player.choose("continue")
    assert [entry.file_name for entry in player.game.registry.entries] == ["two.zip"]
    assert player.game.campaign.library.code.withheld
    player.choose("trust_it")
    assert player.flight.shift.file.endswith("b.txt")


def test_code_that_changes_while_the_question_is_up_is_asked_about_again(player, home):
    mod = write_mod(home / "mods" / "mine", WITH_CODE)
    player.title()
    start_the_mods_career(player)
    (mod / "mod.py").write_text(f"open({str(home / 'ran')!r}, 'w').close()\n{CODE}")
    player.choose("trust_it")
    assert (player.scene, (home / "ran").exists()) == ("Question", False)
    player.choose("trust_it")
    assert (player.scene, (home / "ran").exists()) == ("Briefing", True)


def test_the_page_leads_to_a_mods_shifts_removes_it_and_brings_it_back(player, home):
    shift = "pad 1 280 120 80\npad 2 500 300 80\nriders 1>up\n"
    mod = write_mod(home / "mods/gone", {"shifts/up.txt": shift})
    player.title()
    player.choose("mods", "shifts gone", "up", "practise")
    player.wait(4)
    player.hold(key.UP, 2)
    player.wait(0.6)
    player.choose("to_shifts", "back", "remove gone", "back")
    assert mod.is_dir()

    player.choose("remove gone", "mod_remove_it")
    player.look()
    assert not mod.exists()
    player.choose("back")
    assert player.game.campaign is player.game.registry.base

    player.choose("mods", "restore gone")
    campaign = player.game.registry.installed[0].campaign
    assert Standings(player.game.profile, campaign).best(mod / "shifts/up.txt")
    assert not any((home / "old-mods").iterdir())
