"""The manual's examples work, and its lists are those of the code."""

import re
import shlex
import subprocess
import sys

import pytest

from hovercab.cli.main import all_commands, main
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.key_scripts import read_key_script
from hovercab.loading.shifts import vocabulary
from hovercab.loading.shifts.grammar import FORMS
from hovercab.pilot.proof import prove
from hovercab.pilot.team.proof import prove_several
from hovercab.play.match import match_of
from tests.helpers import MATERIALS, ROOT, THEMES, shift_of
from tools.write_reference import pages

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")), ROOT / "CHANGELOG.md"]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(name, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize("code", blocks("api", "python"), ids=lambda code: code[:20])
def test_the_python_runs(code):
    exec(code, {"__name__": "example"})


@pytest.mark.parametrize("name", ["shifts", "command-line", "generator"])
def test_the_commands_succeed(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in "".join(blocks(name, "sh")).splitlines():
        assert main(shlex.split(line)[1:]) == 0


@pytest.mark.parametrize(
    "guide", sorted((ROOT / "docs" / "guides").iterdir()), ids=lambda p: p.stem
)
def test_a_guide_can_be_followed(guide, tmp_path, monkeypatch):
    """A block that opens with a file's name is saved as that file, and commands are run."""
    monkeypatch.chdir(tmp_path)
    steps = re.findall(r"^```(\w*)\n(.*?)^```", guide.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    assert any(language == "sh" for language, _ in steps)
    for language, text in steps:
        if language != "sh":
            path = tmp_path / text.split()[1]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
            continue
        for program, *arguments in map(shlex.split, text.splitlines()):
            if program == "hovercab":
                assert main(arguments) == 0
            else:
                subprocess.run([sys.executable, *arguments], check=True)


def test_the_reference_and_the_schemas_are_those_of_the_components():
    assert [path for path, text in pages().items() if path.read_text("utf-8") != text] == []


def test_the_example_shifts_are_proved():
    for_one, for_two = map(shift_of, blocks("shifts", "shift"))
    assert prove(for_one).cleared
    assert prove_several(for_two, match_of(2)).cleared


def test_the_example_mistakes_get_their_messages():
    with pytest.raises(ContentError) as error:
        shift_of(*blocks("shifts", "shift-with-mistakes"))
    assert [f"{error.value}\n"] == blocks("shifts", "messages")


def test_the_example_problem_gets_its_message():
    [problem] = prove(shift_of(*blocks("pilot", "shift-not-cleared"))).problems
    assert [f"shift.txt:{problem.line}: {problem.message}\n"] == blocks("pilot", "messages")


def test_the_example_key_script_reads():
    assert len(read_key_script(*blocks("command-line", "keys"))) == 4


def test_every_line_and_word_of_a_shift_is_listed():
    lists = THEMES, MATERIALS, vocabulary.COLOURS, vocabulary.DECO_KINDS
    wanted = [form.usage(keyword) for keyword, form in FORMS.items()]
    wanted += [f"`{' '.join(words)}`" for words in lists]
    assert [text for text in wanted if text not in page("shifts")] == []


def test_every_command_is_listed():
    names = [command.NAME for command in all_commands()]
    assert [name for name in names if f"`hovercab {name} " not in page("command-line")] == []


def anchors_of(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", path.read_text("utf-8")):
        target = path.parent / file if file else path
        assert target.exists()
        assert not anchor or anchor in anchors_of(target)


def test_the_pages_that_the_code_names_are_there():
    folders = "components", "content", "hovercab", "systems", "tools"
    files = [it for name in folders for it in (ROOT / name).rglob("*")]
    texts = (it.read_text("utf-8") for it in files if it.suffix in (".py", ".toml"))
    named = {name for text in texts for name in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
