"""Make dist/hovercab/, a folder that runs without Python on systems like this one.

pip install '.[bundle]'
python tools/bundle.py
"""

import shutil
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__ as pyinstaller

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "dist" / "hovercab"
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
WHOLE = "hovercab", "components", "systems", "pyglet", "arcade"
UNUSED = {"examples", "experimental", "future", "__main__", "__pyinstaller"}


def main() -> None:
    with TemporaryDirectory() as work:
        (start := Path(work, "start.py")).write_text(START, encoding="utf-8")
        pyinstaller.run(
            [
                *(str(start), "--name=hovercab", "--noconfirm", "--log-level=WARN"),
                *(f"--distpath={FOLDER.parent}", f"--workpath={work}", f"--specpath={work}"),
                *(f"--hidden-import={name}" for package in WHOLE for name in _modules_of(package)),
                *("--collect-data=content", "--collect-all=chardet"),
                "--recursive-copy-metadata=hovercab",
                *("--hidden-import=_cffi_backend", "--exclude-module=tkinter"),
            ]
        )
    # arcade's hook puts this file into a folder of its name, and arcade then complains.
    if (version := FOLDER / "_internal" / "arcade" / "VERSION").is_dir():
        text = (version / "VERSION").read_bytes()
        shutil.rmtree(version)
        version.write_bytes(text)
    for name in ("LICENSE", "CREDITS.md"):
        shutil.copy(ROOT / name, FOLDER)
    print(f"Made {FOLDER}")


def _modules_of(package: str) -> list[str]:
    """By their files, since importing some of them takes a display."""
    spec = find_spec(package)
    assert spec is not None
    folder = Path(str(spec.origin)).parent
    paths = (path.relative_to(folder.parent).with_suffix("") for path in folder.rglob("*.py"))
    wanted = (path.parts for path in paths if UNUSED.isdisjoint(path.parts))
    return [".".join(parts).removesuffix(".__init__") for parts in wanted]


if __name__ == "__main__":
    main()
