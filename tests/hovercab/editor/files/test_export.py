import io
import sys
from zipfile import ZipFile

import pytest

from hovercab.editor.document import Document
from hovercab.editor.files.export import exported, stem_for
from hovercab.editor.workspace import Workspace
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.code import TRUST, fingerprint
from hovercab.loading.mods.mod import Mod
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.mods.registry import ModRegistry
from hovercab.pilot.proof import prove, shipped_proof
from tests.editing import REGISTRY
from tests.helpers import TWO_PADS, write_mod

STRAIGHT_UP = "pad 1 280 120 80\nriders 1>up\n"


@pytest.mark.parametrize(("name", "stem"), [("../Größe: 2", "größe-2"), ("?!", "shift")])
def test_a_title_never_becomes_a_path(name, stem):
    assert stem_for(name) == stem


def export_of(folder):
    export = exported(Workspace(Document.open(folder / "shifts" / "a.txt"), REGISTRY).now)
    return set(ZipFile(io.BytesIO(export.data)).namelist()), export.left_out


def test_an_export_holds_what_is_used_and_names_all_else(tmp_path):
    used = {
        "shifts/a.txt": f"spawn ball 300 99\n{TWO_PADS}",
        "blueprints/ball.toml": 'extends = "van"',
        "mod.py": "from .lib import maths\nTABLE, THING, SOUND = 'table.csv', 'spark', 'ping'",
        "lib/__init__.py": "",
        "lib/maths.py": "from ..more import x\nSPRITE = 'glow.png'",
        "more.py": "x = 1  # see notes.py",
        "data/table.csv": "1,2",
        "blueprints/spark.toml": 'extends = "ember"',
        "blueprints/ember.toml": 'extends = "van"',
        "pictures/glow.png": "",
        "sounds/ping.ogg": "",
        "README.md": "Hello",
        "LICENSE": "MIT",
    }
    unused = "lib/old.py", "notes.py", "pictures/me.png", "readme.py", "shifts/b.txt", "todo.txt"
    private = ".env", ".git/more.py", "lib/.secret.py", "venv/pyvenv.cfg", "venv/more.py"
    names, left_out = export_of(write_mod(tmp_path, used | dict.fromkeys(unused + private, "")))
    assert names == {*used, "mod.toml"}
    assert left_out == [".env", ".git", "lib/.secret.py", "venv", *unused]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_no_link_takes_along_what_is_outside_or_hidden(tmp_path):
    (outside := tmp_path / "outside.py").write_text("key = 1")
    files = {"shifts/a.txt": TWO_PADS, "mod.py": "from .lib import key", "lib/x": "", ".env": ""}
    folder = write_mod(tmp_path / "mod", files)
    (folder / "lib" / "key.py").symlink_to(outside)
    (folder / "lib" / "round").symlink_to(folder / "lib")
    (folder / "README").symlink_to(folder / ".env")
    names, left_out = export_of(folder)
    assert names == {"mod.toml", "mod.py", "shifts/a.txt"}
    assert {"README", "lib/key.py"} <= set(left_out)


def test_the_ghost_goes_along_though_some_of_the_trusted_python_stays_behind(tmp_path):
    files = {"shifts/a.txt": STRAIGHT_UP, "mod.py": "def setup(mod): pass", "notes.py": ""}
    folder, registry = write_mod(tmp_path / "mod", files), ModRegistry(folder=tmp_path / "none")
    registry.consents = (fingerprint(Mod(folder)),)
    now = Workspace(Document.open(folder / "shifts" / "a.txt"), registry).now
    (out := tmp_path / "out.zip").write_bytes(
        exported(now, proof=prove(now.checked.shift).controls).data
    )
    campaign = load_mod(open_mod(out), TRUST)
    assert shipped_proof(campaign, campaign.library.load(campaign.shifts[0])).cleared
