from unicodedata import normalize

import pytest

from components.flight import Thrusters
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.mods.registry import SHIPPED, ModRegistry
from tests.helpers import TWO_PADS, write_mod

pytestmark = pytest.mark.usefixtures("no_shipped_mods")


def with_jets(up):
    cab = f'extends = "cab"\n[Thrusters]\nup = {up}'
    return {"blueprints/cab.toml": cab, "shifts/one.txt": TWO_PADS}


def test_the_base_game_is_a_mod_like_any_other():
    assert len(load_mod(open_mod(BASE_GAME)).shifts) == 12


def test_two_mods_with_the_same_names_change_neither_each_other_nor_the_game(tmp_path):
    for up in (300, 400):
        write_mod(tmp_path / str(up), with_jets(up))
    campaigns = list(ModRegistry(folder=tmp_path).campaigns())

    assert [c.library.load(c.shifts[0]).craft.get(Thrusters).up for c in campaigns] == [
        209,
        300,
        400,
    ]
    assert len({campaign.key for campaign in campaigns}) == 3


def test_campaigns_are_listed_by_their_order_and_then_by_their_files(tmp_path):
    for name, order in {"a": "order = 101", "b": "", "c": "", "d": "order = 5"}.items():
        write_mod(tmp_path / name, {"mod.toml": f'name = "{name}"\n{order}', **with_jets(300)})
    registry = ModRegistry(folder=tmp_path)
    registry.shipped = SHIPPED
    assert [it.name for it in registry.campaigns()] == [
        *("City Shifts", "d", "Odd Jobs", "City Limits", "Full Rank", "Rush", "b", "c", "a")
    ]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_names_are_the_same_composed_or_not(tmp_path, form):
    files = {
        "shifts/été.txt": TWO_PADS + "spawn bébé 100 100",
        "shifts/fin.txt": TWO_PADS,
        "blueprints/bébé.toml": 'extends = "van"',
        "replays/été.replay": "",
        "languages/né.toml": '[shifts]\n"été" = "Summer"',
    }
    write_mod(tmp_path / normalize(form, "café"), {normalize(form, k): v for k, v in files.items()})
    registry = ModRegistry(folder=tmp_path)
    campaign, path = registry.locate("e\u0301te\u0301")
    shift, language = campaign.library.load(path), campaign.library.language("né")

    assert (campaign.key, campaign.number_of(shift), shift.name) == ("café:Mine", 2, "été")
    assert (campaign.title_of(shift, language), language.code) == ("Summer", "né")
    assert campaign.shipped_replay(path)
    registry.switched_off = ["café"]
    assert [entry for entry in registry.entries if entry.name == "Mine"] == []


def test_a_shift_finds_the_mod_around_it_and_a_loose_one_those_that_are_named(tmp_path):
    folder = write_mod(tmp_path / "mine", with_jets(300))
    (loose := tmp_path / "loose.txt").write_text(TWO_PADS)

    def up(registry, wanted):
        campaign, path = registry.locate(str(wanted))
        return campaign.library.load(path).craft.get(Thrusters).up

    assert [up(ModRegistry(), path) for path in (folder / "shifts" / "one.txt", loose)] == [
        300,
        209,
    ]
    assert [up(ModRegistry([folder]), w) for w in (loose, "one", "mine/1", 1)] == [
        300,
        300,
        300,
        209,
    ]


def test_a_broken_mod_is_left_out_whole_and_tells_the_mistakes_of_all_its_files(tmp_path):
    files = {
        "campaign.toml": 'name = "C"\nshifts = [\n"one",\n"../tow",\n]',
        "shifts/one.txt": TWO_PADS + "spawn ball 1 1",
        "shifts/two.txt": TWO_PADS.replace("1>2", "1>2:bilder") + "spawn ball 1 1",
        "blueprints/ball.toml": "[Deadly]\n[Swing]",
        "blueprints/a.toml": 'extends = "b"',
        "blueprints/b.toml": 'extends = "a"',
        "blueprints/c.toml.txt": "",
        "passengers/ann.toml": '\nvoice = "wommen"',
        "passenger/bob.toml": "",
        "voices/low.toml": "pitch = 1",
        "languages/nl.toml": '[interface]\nstrat = ""',
        "materials/jelly.toml": 'pattern = "x"\ncolours = ["#ff0000"]',
        "tunes/hum.toml": "tempo = 1",
    }
    write_mod(tmp_path / "mine", files)
    registry = ModRegistry(folder=tmp_path)

    assert list(registry.campaigns()) == [registry.base]
    mistakes = registry.entries[0].loaded.mistakes
    told = {(m.file.partition("mine")[2][1:].replace("\\", "/"), m.line) for m in mistakes}
    assert told == {
        *(("campaign.toml", 4), ("shifts/two.txt", 3), ("blueprints/ball.toml", 2)),
        *(("blueprints/a.toml", 1), ("blueprints/b.toml", 1), ("blueprints/c.toml.txt", None)),
        *(("passengers/ann.toml", 2), ("passenger", None), ("voices/low.toml", 1)),
        *(("languages/nl.toml", 2), ("materials/jelly.toml", 1), ("tunes/hum.toml", 1)),
    }
    with pytest.raises(ContentError, match="no such file or shift"):
        registry.locate("one")


def test_a_mod_brings_themes_materials_and_tunes(tmp_path):
    files = {
        "themes/moon.toml": (BASE_GAME / "themes" / "space.toml").read_text("utf-8"),
        "tunes/moon.toml": (BASE_GAME / "tunes" / "cave.toml").read_text("utf-8"),
        "materials/cheese.toml": 'pattern = "boulders"\ncolours = ["#ffe070"]',
        "shifts/one.txt": f"{TWO_PADS}theme Moon\nblock cheese 200 300 50 50",
    }
    campaign, path = ModRegistry([write_mod(tmp_path, files)]).locate("one")
    theme = campaign.library.load(path).theme
    assert (theme.tune, theme.stuffs["cheese"].colours) == ("moon", ("#ffe070",))


def test_languages_add_up(tmp_path):
    write_mod(tmp_path / "a", {"languages/nl.toml": 'name = "Ned"\n[interface]\nstart = "Begin"'})
    write_mod(tmp_path / "b", {"languages/nl.toml": '[interface]\nquit = "Stop"'})
    registry = ModRegistry(folder=tmp_path)
    dutch = registry.language("nl", registry.base.library)

    assert [dutch.text(key) for key in ("start", "quit", "help")] == ["Begin", "Stop", "Help"]
    assert (registry.language_names()["nl"], dutch.spelling) == ("Ned", "en")
    registry.switched_off = ["a", "b"]
    assert "nl" not in registry.language_names()


@pytest.mark.parametrize(
    ("line", "wrong"),
    [('sky = ["', 'sky = ["blue", "'), ("[light]", '[materials]\nrock = ["red"]\n[light]')],
)
def test_a_wrong_colour_is_told_in_plain_words(tmp_path, line, wrong):
    theme = (BASE_GAME / "themes/day.toml").read_text().partition("[materials]")[0]
    write_mod(tmp_path, {"themes/mine.toml": theme.replace(line, wrong, 1)})
    with pytest.raises(ContentError, match=r'is wrong: it must be a colour such as "#ffcc00"$'):
        load_mod(open_mod(tmp_path))


def test_a_players_shift_keeps_its_name_when_we_ship_one_so_named(tmp_path, monkeypatch):
    monkeypatch.setattr(ModRegistry, "shipped", BASE_GAME / "mods")
    mine = write_mod(tmp_path / "mine", {"shifts/volcano.txt": TWO_PADS})
    assert ModRegistry().locate("volcano")[0].name == "Full Rank"
    assert ModRegistry(folder=tmp_path).locate("volcano")[1] == mine / "shifts" / "volcano.txt"
