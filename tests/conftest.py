import ctypes
import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import hovercab.ui  # noqa: F401 (before any test imports arcade, which would open a sound device)
from hovercab.loading.mods.registry import ModRegistry

# Seeded and quick: the same examples in every run, and no database in the tree.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

DRAWS_HEADLESS = sys.platform == "linux"
LONGEST_ID = 200
HOMES = count()

if DRAWS_HEADLESS:
    os.environ["ARCADE_HEADLESS"] = "1"
if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
    vars(sys.modules["_winapi"]).pop("CopyFile2", None)  # Wine 8 dies of it; shutil does without


def pytest_make_parametrize_id(val, argname):
    """Bytes and long texts go by their argument's name, which pytest then numbers.

    gzip and ZIP put the time into their bytes, so parallel workers would disagree about the ids.
    And Windows has no room for a long id in the environment, where pytest keeps it.
    """
    if isinstance(val, bytes) or (isinstance(val, str) and len(val) > LONGEST_ID):
        return argname
    return None


@pytest.fixture(autouse=not DRAWS_HEADLESS)
def no_window(monkeypatch):
    """A test is skipped as it opens a window, whichever way it comes to that."""

    def skip(*_, **__):
        pytest.skip("it needs a window, and only Linux can draw one without a display (EGL)")

    monkeypatch.setattr("arcade.Window.__init__", skip)


@pytest.fixture(autouse=os.name != "posix")
def no_links(monkeypatch, tmp_path_factory):
    """Likewise as it makes a symbolic link, where it cannot. Wine only pretends to."""
    symlink = os.symlink

    def link_or_skip(target, path, *more):
        with suppress(OSError):
            symlink(target, path, *more)
        is_pytests_own = Path(path).parent == tmp_path_factory.getbasetemp()
        if not (Path(path).is_symlink() or is_pytests_own):
            pytest.skip("it needs symbolic links, which Windows allows only in Developer Mode")

    monkeypatch.setattr(os, "symlink", link_or_skip)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The player's folder: a new one for every test."""
    # To number it, pytest would list the folders of all tests so far.
    folder = tmp_path_factory.mktemp(f"home{next(HOMES)}", numbered=False)
    monkeypatch.setenv("HOVERCAB_HOME", str(folder))
    return folder


@pytest.fixture
def no_shipped_mods(monkeypatch):
    """For tests that count what is in the registry."""
    monkeypatch.setattr(ModRegistry, "shipped", None)
