import subprocess
import sys

from PIL import Image

from tests.helpers import ROOT


def contact_sheet(*arguments):
    command = [sys.executable, "-m", "tools.contact_sheet", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_shifts_are_laid_side_by_side(tmp_path):
    assert contact_sheet("1", "10", "--out", tmp_path / "sheet.png").returncode == 0
    with Image.open(tmp_path / "sheet.png") as sheet:
        assert sheet.size == (1280, 400)
        assert sum(sheet.getpixel((240, 60))) > 2 * sum(sheet.getpixel((880, 60)))  # day, and space


def test_an_unknown_shift_gets_a_message():
    result = contact_sheet("good-mourning")
    assert result.returncode == 1
    assert "did you mean" in result.stderr
