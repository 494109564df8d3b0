import importlib
import json
import py_compile
import sys

import pytest

from components.flight import Controls
from hovercab.api import ContentError, start_flight
from hovercab.cli.main import main
from hovercab.loading.library import Library
from hovercab.loading.mods.code import TRUST, Consent, fingerprint
from hovercab.loading.mods.mod import Mod
from hovercab.loading.mods.reader import load_mod, reload
from tests.helpers import TWO_PADS, write_mod

CODE = """
from pathlib import Path
from hovercab.api import *
from .components import Chime

Path(__file__).parent.with_name("ran").touch()

class Rang(Event):
    other_x: float

class Ring(System):
    def process(self, world):
        for _, (chime,) in world.query(Chime):
            for craft, _ in world.query(Controls, without=OUT_OF_PLAY):
                if world.clock.step == chime.at:
                    world.emit(Rang(craft=craft, other_x=world.get(chime.twin, Body).x))
                    crash(world, craft, "deafened")

def setup(mod):
    mod.add_component(Chime)
    mod.add_system(Ring, "collision", before="Sink")
"""
FILES = {
    "mod.py": CODE,
    "components.py": "from hovercab.api import *\n"
    "class Chime(Component):\n at: int = 1\n twin: Link = None",
    "blueprints/bell.toml": "[Chime]\nat = 5",
    "shifts/one.txt": TWO_PADS + "spawn bell 1 1 Chime.twin=East\nspawn van 77 50 as east",
}


@pytest.fixture
def mod(home, monkeypatch):
    monkeypatch.chdir(home)
    (home / "wait.keys").write_text("9 -")
    return write_mod(home / "mods" / "mine", FILES)


@pytest.mark.parametrize(
    ("command", "status"),
    [
        *(("list", 0), ("check mods/mine", 0), ("check mods/mine/shifts/one.txt", 0)),
        *(("fly one --keys wait.keys", 2), ("prove one", 2), ("play one", 2)),
        *(("shot one --mask -o a.png", 0), ("say hi -o a.wav", 0), ("fly 1 --keys wait.keys", 0)),
    ],
)
@pytest.mark.parametrize("named", [True, False])
def test_without_trust_no_command_runs_it(mod, command, status, named, capsys):
    assert main([*command.split(), *(["--mod", str(mod)] * named)]) == status
    assert not mod.with_name("ran").exists()
    assert ("--trust" in capsys.readouterr().err) == (status == 2)


def test_trust_for_one_shift_runs_no_other_mods_code(mod):
    assert main(["fly", "1", "--keys", "wait.keys", "--trust"]) == main(["list", "--trust"]) == 0
    assert not mod.with_name("ran").exists()


@pytest.mark.parametrize("file", ["mod.py", "MOD.PY", "a/deep.py", "a.pyc", "a.so", ".hid/a.py"])
def test_consent_ends_when_anything_changes_that_could_be_imported(file, tmp_path):
    first, second, third = (
        fingerprint(Mod(write_mod(tmp_path, {file: code, "shifts/one.txt": shift})))
        for code, shift in (("a", "a"), ("a", "b"), ("b", "b"))
    )
    assert first == second != third


def test_with_trust_it_has_components_links_events_and_causes_of_its_own(mod, capsys):
    assert main(["fly", "one", "--keys", "wait.keys", "--json", "--trust"]) == 0

    assert json.loads(capsys.readouterr().out)["events"] == [
        {"step": 5, "type": "Rang", "other_x": pytest.approx(77, abs=0.1)},
        {"step": 5, "type": "Crashed", "cause": "deafened"},
    ]
    assert not hasattr(sys.modules["components"], "Chime")
    assert not (mod / "__pycache__").exists()


@pytest.mark.parametrize(
    ("right", "wrong", "says"),
    [
        (
            "def setup(mod):",
            "def setup(mod)",
            r"mod\.py:19: the mod “Mine” failed with SyntaxError",
        ),
        ("def setup", "def set_up", r"mod\.py: .*no `def setup\(mod\)`"),
        ('"collision"', '"colision"', r"mod\.py:21: .*did you mean `collision`"),
        ('"Sink"', '"Sunk"', r"mod\.py:21: .*did you mean `Sink`"),
        ("mod.add_system(Ring", "Ring.wakes_for = 1; mod.add_system(Ring", "mod.py:21: .*Query"),
        ("add_system(Ring", "add_system(Ring()", r"mod\.py:21: .*give the class itself"),
        ("add_component(Chime)", "add_component(Fuel)", r"mod\.py:20: .*`Fuel` already"),
        ("chime.at:", "1 / 0:", r"mod\.py:15: the mod “Mine” failed with ZeroDivisionError"),
        ("chime.at:", "__import__('sys').exit():", r"mod\.py:15: .*SystemExit"),
        ("as east", "as eats", r"one\.txt:4: unknown label `east`: did you mean `eats`"),
        ("at = 5", "at = 0.5", r"bell\.toml:2: `at` is wrong"),
    ],
)
def test_a_failure_names_the_mod_and_the_line(mod, right, wrong, says):
    write_mod(mod, {name: text.replace(right, wrong) for name, text in FILES.items()})
    with pytest.raises(ContentError, match=says):
        start_flight("one", mods=[mod], trust=True).step(Controls())


LAZY = {
    "mod.py": "def setup(mod):\n    mod.later = later\n"
    "def later(name):\n    return __import__('importlib').import_module(name, __name__).WORD",
    "more.py": "WORD = 'agreed'",
    "deep/er.py": "from ..more import WORD",
}


def agreed_to(folder):
    return Consent(fingerprints=(fingerprint(Mod(folder)),))


def test_consent_is_checked_when_the_code_runs_and_again_on_a_reload(mod):
    consent = agreed_to(mod)
    campaign, not_yet_run = load_mod(Mod(mod), consent), Library([Mod(mod)], consent)
    mod.with_name("ran").unlink()
    write_mod(mod, {"components.py": FILES["components.py"] + "\n# pulled"})

    assert not campaign.library.code.withheld
    assert not_yet_run.code.withheld
    assert reload(campaign).library.code.withheld
    assert not mod.with_name("ran").exists()


def test_one_mod_without_consent_withholds_all(mod, tmp_path):
    other = write_mod(tmp_path / "other", LAZY)
    assert Library([Mod(mod), Mod(other)], agreed_to(mod)).code.withheld
    assert not mod.with_name("ran").exists()


def test_a_late_import_gets_the_bytes_that_were_agreed_to(tmp_path):
    folder = write_mod(tmp_path / "lazy", LAZY)
    outside = write_mod(tmp_path / "outside", {"far.py": "WORD = 'linked'"})
    if sys.platform != "win32":
        (folder / "deep" / "link").symlink_to(outside)
    code = Library([Mod(folder)], agreed_to(folder)).code
    write_mod(folder, {"more.py": "WORD = 'changed'", "new.py": "WORD = 'new'"})

    assert code.later(".more") == code.later(".deep.er") == "agreed"
    for name in (".new", ".deep.link.far"):
        with pytest.raises(ModuleNotFoundError):
            code.later(name)
    assert not list(folder.rglob("*.pyc"))


def test_a_stale_pyc_never_runs(tmp_path):
    more = write_mod(tmp_path, LAZY | {"more.py": "WORD = 'stale'"}) / "more.py"
    py_compile.compile(more, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
    write_mod(tmp_path, LAZY)
    assert Library([Mod(tmp_path)], TRUST).code.later(".more") == "agreed"


OWN = "from hovercab.api import Component\nclass Own(Component):\n size: int = 1\n"
SET_UP = "def setup(mod):\n mod.add_component(Own)"


def own_class(folder):
    return Library([Mod(folder)], TRUST).code.components["Own"]


@pytest.fixture
def importable(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path / "storm")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield tmp_path / "storm"
    for name in ("mod", "storm", "storm.mod", "storm.parts"):
        sys.modules.pop(name, None)


@pytest.mark.parametrize("flown_first", [False, True])
@pytest.mark.parametrize("name", ["mod", "storm.mod", "storm.parts"])
def test_a_mods_test_has_the_classes_that_the_game_has(importable, name, flown_first):
    split = {"mod.py": "from .parts import Own\n" + SET_UP, "parts.py": OWN}
    write_mod(importable, {"mod.py": OWN + SET_UP} if name == "mod" else split)
    importlib.invalidate_caches()
    flown = [own_class(importable)] if flown_first else []
    imported = importlib.import_module(name).Own
    assert {*flown, own_class(importable)} == {imported}


def test_an_imported_mod_is_not_taken_for_another_or_for_its_next_version(importable, tmp_path):
    twin = write_mod(tmp_path / "twin", {"mod.py": OWN + SET_UP})
    write_mod(importable, {"mod.py": OWN + SET_UP})
    importlib.invalidate_caches()
    assert importlib.import_module("mod").Own is own_class(importable) is not own_class(twin)
    write_mod(importable, {"mod.py": OWN.replace("1", "2") + SET_UP})
    assert own_class(importable)().size == 2


@pytest.mark.parametrize("file", ["mod.py", "components.py"])
@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_python_in_another_encoding_is_told_as_that(mod, file, encoding):
    text = f"{FILES[file]}\nNAME = 'Café'"
    (mod / file).write_text(text, encoding=encoding)
    with pytest.raises(ContentError, match=rf"{file}\b.*save it in UTF-8"):
        load_mod(Mod(mod), TRUST)
    (mod / file).write_text(f"# coding: cp1252\n{text}", encoding="cp1252")
    assert load_mod(Mod(mod), TRUST).shifts
