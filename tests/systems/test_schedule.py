import importlib
import pkgutil

import esper

import systems
from systems.part import PartSystem
from systems.schedule import STAGES, in_order
from tests.helpers import ROOT


def test_the_stages_are_those_of_the_rules():
    assert (
        " ".join(STAGES) == "input jets wind gravity drag move touchdown collision riders effects"
    )


def test_every_system_is_scheduled_once():
    written = [
        value
        for found in pkgutil.walk_packages(systems.__path__, "systems.")
        for value in vars(importlib.import_module(found.name)).values()
        if isinstance(value, type) and issubclass(value, esper.Processor)
        if value.__module__ == found.name and value is not PartSystem
    ]
    assert sorted(in_order(), key=str) == sorted(written, key=str)


def test_every_system_is_tested_alone():
    tests = "".join(path.read_text() for path in (ROOT / "tests" / "systems").rglob("test_*.py"))
    assert [s.__name__ for s in in_order() if f"World({s.__name__})" not in tests] == []
