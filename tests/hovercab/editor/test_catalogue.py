import zipfile

from hovercab.editor.document import Document
from hovercab.editor.files.export import exported
from hovercab.editor.tools.make import Make
from hovercab.editor.workspace import Workspace
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.mods.registry import ModRegistry
from tests.editing import REGISTRY, drag, workspace_of
from tests.helpers import TWO_PADS, write_mod

MOD = {
    "blueprints/ball.toml": 'extends = "orb"\n[Deadly]',
    "blueprints/orb.toml": '[[shapes]]\noval = [0, 0, 24, 24]\npaint = "steel"',
    "blueprints/unused.toml": 'extends = "van"',
}


def test_a_loose_shift_uses_an_installed_mod_and_takes_what_it_needs_along(
    tmp_path, no_shipped_mods
):
    write_mod(tmp_path / "mods" / "toys", MOD)
    work = workspace_of(f'name Ball "Game"\n{TWO_PADS}', ModRegistry(folder=tmp_path / "mods"))
    assert "ball" in work.catalogue.names("blueprints")
    assert len(work.now.library.mods) == 1
    drag(Make(work, "spawn", "ball"), (300, 200))
    assert work.now.checked.faults == ()

    archive = tmp_path / "out.zip"
    archive.write_bytes(exported(work.now).data)
    assert sorted(zipfile.ZipFile(archive).namelist()) == [
        *("blueprints/ball.toml", "blueprints/orb.toml", "mod.toml", "shifts/ball-game.txt")
    ]
    campaign = load_mod(open_mod(archive))
    shift = campaign.library.load(campaign.shifts[0])
    assert (campaign.name, shift.spawns[0].blueprint.shapes) == (
        'Ball "Game"',
        work.now.checked.shift.spawns[0].blueprint.shapes,
    )


def test_a_mistaken_shift_in_a_mod_opens_with_that_mods_things(tmp_path):
    folder = write_mod(
        tmp_path / "toys", MOD | {"shifts/a.txt": "spawn ball 9 99\nblok\n" + TWO_PADS}
    )
    checked = Workspace(Document.open(folder / "shifts" / "a.txt"), REGISTRY).now.checked
    assert (len(checked.faults), len(checked.shift.spawns)) == (1, 1)


def test_python_that_is_not_trusted_does_not_run(tmp_path):
    code = {"mod.py": "raise SystemExit", "shifts/a.txt": TWO_PADS}
    now = Workspace(Document.open(write_mod(tmp_path, code) / "shifts" / "a.txt"), REGISTRY).now
    assert (now.checked.faults, now.can_be_proved) == ((), False)
