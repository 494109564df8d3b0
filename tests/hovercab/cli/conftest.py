from pathlib import Path

import pytest

from hovercab.cli.main import main
from tests.helpers import TWO_PADS


@pytest.fixture
def hovercab(tmp_path, monkeypatch, capfd, no_shipped_mods):
    """Runs a command among some files, and gives its status, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    Path("good.txt").write_text(TWO_PADS)
    Path("bad.txt").write_text(TWO_PADS + "theme nite\nair 9")
    Path("sealed.txt").write_text(TWO_PADS + "block rock 400 0 9 400")
    Path("wait.keys").write_text("130 -")

    def run(*arguments):
        return main(arguments), *capfd.readouterr()

    return run
