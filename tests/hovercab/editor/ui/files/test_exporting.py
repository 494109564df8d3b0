import zipfile

import pytest
from arcade import key

from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.registry import ModRegistry
from hovercab.pilot.proof import shipped_proof
from tests.helpers import write_mod

STRAIGHT_UP = "pad 1 280 120 80\nriders 1>up\n"


def test_export_asks_while_there_is_no_proof_and_enter_does_not_agree(author, begin, tmp_path):
    begin(STRAIGHT_UP)
    author.ctrl(key.E)
    author.press(key.ENTER)
    assert author.state.dialog is None
    author.click("export", "export_anyway")
    author.type("out")
    assert "no proof" in author.state.news.text
    assert not any("replay" in name for name in zipfile.ZipFile(tmp_path / "out.zip").namelist())


@pytest.mark.parametrize("added", ["block ice 270 60 100 9", "spawn portal 9 200"])
def test_export_asks_after_a_failed_proof_and_about_an_idle_thing(author, begin, added):
    shaft = "block ice 260 20 10 110\nblock ice 370 20 10 110\nblock ice 260 130 120 9"
    begin(f"{shaft}\n{added}\n{STRAIGHT_UP}")
    author.let_the_pilot_fly()
    assert author.state.verdict.cleared == ("portal" in added)
    author.click("export")
    assert "export_anyway" in author.widgets


def test_a_proved_shift_is_exported_at_once_and_with_its_ghost(author, begin, tmp_path):
    begin(STRAIGHT_UP)
    author.let_the_pilot_fly()
    author.click("export")
    author.type("out")
    campaign = ModRegistry([tmp_path / "out.zip"]).named[0].campaign
    proof = shipped_proof(campaign, campaign.library.load(campaign.shifts[0]))
    assert proof.controls == author.state.verdict.controls


def test_the_author_goes_into_the_mod_and_is_offered_next_time(author, begin, tmp_path):
    begin(STRAIGHT_UP)
    author.click("export", "export_anyway")
    author.press(key.TAB)
    author.type('Zoë "Z" \\')
    begin(STRAIGHT_UP)
    author.click("export", "export_anyway")
    author.type("again")
    manifests = (open_mod(tmp_path / name).manifest for name in ("mine.zip", "again.zip"))
    assert [it.author for it in manifests] == ['Zoë "Z" \\'] * 2


def test_the_author_is_told_what_was_left_out(author, tmp_path):
    folder = write_mod(tmp_path / "mod", {"shifts/a.txt": STRAIGHT_UP, ".git/config": ""})
    author.begin(folder / "shifts" / "a.txt")
    author.click("export", "export_anyway", "confirm")
    assert author.state.news.text.endswith("(1): .git")
