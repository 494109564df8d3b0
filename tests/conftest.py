import os

import pytest
from hypothesis import HealthCheck, settings

from hovercab.loading.mods.shelf import Shelf

# Seeded and quick: the same examples in every run, and no database in the tree.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

os.environ["ARCADE_HEADLESS"] = "1"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The player's folder: a new one for every test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOVERCAB_HOME", str(folder))
    return folder


@pytest.fixture
def no_shipped_mods(monkeypatch):
    """For tests that count what is on the shelf."""
    monkeypatch.setattr(Shelf, "shipped", None)
