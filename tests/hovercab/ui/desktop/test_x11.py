"""A real window on a display of its own: 1200x900, at nearly 150%, French and Russian."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TOOLS = "xvfb-run", "xauth", "xprop", "setxkbmap"
SET_UP = (
    'xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER "Xft.dpi: 143.6"; setxkbmap fr,ru'
)


@pytest.mark.skipif(not all(map(shutil.which, TOOLS)), reason=f"it needs {', '.join(TOOLS)}")
def test_the_window_on_x11():
    script = Path(__file__).with_name("on_x11.py")
    display = "xvfb-run", "-a", "-s", "-screen 0 1200x900x24 -noreset"
    result = subprocess.run(
        [*display, "sh", "-c", f'{SET_UP}; "$0" -P "$1"', sys.executable, script],
        env=os.environ | {"ARCADE_HEADLESS": ""},
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert json.loads(result.stdout.splitlines()[-1]) == {
        "first size": [1050, 657],
        "sizes": [[701, 503], [1200, 900], [701, 503]],
        "pasted": "né 🟩 end",
        "presses": ["zw", "zw", "zz"],  # each a symbol and a place
        "labels": "ZQSD^",
        "places": ["w", ";"],
        "drags": [True, True, False],
        "paths": ["/a b/c#1?.zip", "/caf\udce9"],
        "dpi": [106, 144, 96, 96, 96, 96],
    }
