"""Make dist/hovercab/, a folder that runs without Python on systems like this one.

pip install '.[bundle]'
python tools/bundle.py
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__ as pyinstaller

ROOT = Path(__file__).parents[1]
# The game starts its helper processes as `python -P -m MODULE`, and here it is its own Python.
START = """
import multiprocessing, runpy, sys

multiprocessing.freeze_support()
if sys.argv[1:3] == ["-P", "-m"]:
    del sys.argv[:3]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
else:
    from hovercab.cli.main import main

    sys.exit(main())
"""
# These load their parts by name, where no analysis can follow.
WHOLE = "hovercab", "components", "systems", "pyglet", "arcade.gl"


def main() -> None:
    with TemporaryDirectory() as work:
        (start := Path(work, "start.py")).write_text(START, encoding="utf-8")
        pyinstaller.run(
            [
                *(str(start), "--name=hovercab", "--noconfirm", "--log-level=WARN"),
                *(f"--distpath={ROOT / 'dist'}", f"--workpath={work}", f"--specpath={work}"),
                *(f"--collect-submodules={package}" for package in WHOLE),
                *("--collect-data=content", "--copy-metadata=hovercab"),
                *("--hidden-import=_cffi_backend", "--exclude-module=tkinter"),
            ]
        )
    for name in ("LICENSE", "CREDITS.md"):
        shutil.copy(ROOT / name, ROOT / "dist" / "hovercab")
    print(f"Made {ROOT / 'dist' / 'hovercab'}")


if __name__ == "__main__":
    main()
