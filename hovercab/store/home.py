"""The player's folder."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    return Path(os.environ.get("HOVERCAB_HOME") or user_data_path("hovercab", appauthor=False))


def mods_folder() -> Path:
    return home_folder() / "mods"
