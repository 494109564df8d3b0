from arcade import key

from hovercab.editor.campaign.my_shifts import MyShifts
from hovercab.loading.mods.registry import ModRegistry
from hovercab.store.json_store import JsonStore
from hovercab.ui.flows.front import show_title
from tests.helpers import ROOT, TWO_PADS, write_mod


def save(author, path, text=TWO_PADS):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"name {path.parent.name} {path.stem}\n{text}")
    author.begin(path)
    author.ctrl(key.S)
    author.ctrl(key.W)


def mine(registry):
    """The shifts' titles, by campaign."""
    found = [*registry.campaigns()][1:]
    return {it.name: [it.library.load(path).name for path in it.shifts] for it in found}


def test_what_is_saved_can_be_flown_from_the_title_at_once(author, tmp_path):
    save(author, tmp_path / "a" / "x.txt")
    save(author, tmp_path / "a" / "draft.txt", "pad 1 9 99 50")
    save(author, tmp_path / "b" / "x.txt")
    assert mine(author.game.registry) == {"My shifts": ["a x", "b x"]}
    author.game.choose_campaign([*author.game.registry.campaigns()][-1])
    save(author, tmp_path / "b" / "x.txt", f"gravity 0.5\n{TWO_PADS}")
    show_title(author.game)
    author.player.choose("shifts", "x-2", "practise")
    assert author.player.flight.shift.gravity == 0.5
    author.game.choose_campaign(author.game.registry.base)
    show_title(author.game)
    author.player.choose("my_shifts", "x-2", "practise")
    assert author.player.flight.shift.gravity == 0.5


def test_shifts_are_put_in_order_and_exported_as_a_campaign(author, tmp_path):
    for name in "xyz":
        save(author, tmp_path / "a" / f"{name}.txt")
    author.begin()
    author.click("campaign", "shift1.down", "shift3.close")
    assert mine(author.game.registry) == {"My shifts": ["a y", "a x"]}
    author.click("campaign_add")
    author.type("z")
    author.click("shift3.up", "export")
    author.type("all")
    assert mine(ModRegistry([tmp_path / "a" / "all.zip"])) == {"My Campaign": ["a y", "a z", "a x"]}


def test_a_mod_that_changes_the_cab_leaves_the_other_shifts_alone(author, tmp_path):
    toys = write_mod(tmp_path / "toys", {"blueprints/ball.toml": 'extends = "van"'})
    heavy = write_mod(tmp_path / "heavy", {"blueprints/cab.toml": 'extends = "balloon"'})
    save(author, tmp_path / "a" / "x.txt")
    save(author, heavy / "shifts" / "y.txt")
    save(author, toys / "shifts" / "z.txt", f"spawn ball 200 60\n{TWO_PADS}")
    assert mine(author.game.registry) == {
        "My shifts": ["a x", "shifts z"],
        "My shifts 2": ["shifts y"],
    }
    author.begin()
    assert "ball" not in author.state.work.catalogue.names("blueprints")
    author.click("campaign", "export", "confirm")
    assert "y.txt" in author.state.news.text
    author.click("campaign", "shift2.close")
    assert [*mine(author.game.registry)] == ["My shifts"]


def test_another_file_of_that_name_is_not_replaced(author, tmp_path, home):
    (home / "mods").mkdir(parents=True)
    (theirs := home / "mods" / "my-shifts.zip").write_bytes(b"precious")
    for name in "xy":
        save(author, tmp_path / "a" / f"{name}.txt")
    assert theirs.read_bytes() == b"precious"
    assert mine(author.game.registry) == {"My shifts": ["a x", "a y"]}


def test_the_first_version_of_the_list_opens_whole():
    troubles = []
    sample = ROOT / "tests" / "samples" / "editor" / "1" / "my-shifts.json"
    value = JsonStore(sample, MyShifts(), troubles.append).value
    assert (value.shifts, value.name, troubles) == (
        ("shifts/café.txt", "old/pier.txt"),
        "Harbour",
        [],
    )
