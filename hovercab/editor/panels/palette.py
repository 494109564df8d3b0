"""What things can be made of: in a strip under the tools, and with names in the side panel."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import ceil

from components.base import Component
from components.declarations import declared, marked
from components.flight import Momentum
from components.hazards import Deadly
from components.places import Scenery
from hovercab.art.interface.editor import controls
from hovercab.art.lettering import label
from hovercab.art.sprite import Sprite
from hovercab.art.style import PALE
from hovercab.editor.forms.field import summary_of
from hovercab.editor.forms.rows import heading
from hovercab.editor.layout import LEFT, PORT, STRIP_TOP, WIDTH
from hovercab.editor.state import EditorState
from hovercab.editor.text.items import ALL_FORMS, item_of
from hovercab.editor.tools.make import Make
from hovercab.editor.view.thumbnails import thumbnail_of_name
from hovercab.editor.widgets import Row, Widget, button
from hovercab.loading.blueprints.assembly import Blueprint

GROUPS = "machines", "hazards", "forces", "pads", "loads", "life", "shots", "scenery", "crafts"
PRECEDENCE = "crafts", "machines", "loads", "pads", "hazards", "forces", "life", "scenery"
SWATCH, PAGER = 21.0, 12.0
IN_THE_STRIP = int((PORT[2] - 2 * PAGER - 6) // SWATCH)
COLUMNS, TILE_HEIGHT, ROWS_IN_SIGHT = 3, 32.0, 11


def strip(state: EditorState) -> Iterator[Widget]:
    """The looks of the tool; or with things selected, those that they can be given."""
    work = state.work
    keyword = state.tool_name
    look = state.looks.get(state.tool_name)
    items = (item_of(work.text.lines[row]) for row in work.selected)
    if keyword == "select" and (first := next((it for it in items if it.look), None)):
        keyword, look = first.keyword, first.look
    if look is None:
        hint = controls.words(state.text("hint_view"), PORT[2] - 8, SWATCH, PALE)
        yield Widget("", 4, STRIP_TOP, hint)
        return
    names = _names(state, keyword)
    pager = state.scrollers[f"strip:{keyword}"]
    pages = ceil(len(names) / IN_THE_STRIP)
    pager.first %= pages

    def turn(by: int) -> None:
        pager.first -= by

    left = 2 + (PAGER + 1) * (pages > 1)
    for index, name in enumerate(names[pager.first * IN_THE_STRIP :][:IN_THE_STRIP]):
        picture = controls.swatch(_picture(state, keyword, name), SWATCH, name == look)
        x = left + index * SWATCH
        callback = partial(_choose, state, keyword, name)
        swatch = button(f"look:{name}", x, STRIP_TOP, picture, callback, _tip(state, keyword, name))
        yield replace(swatch, wheel=turn)
    for icon, by, x in (("left", 1, 2), ("right", -1, PORT[2] - PAGER - 2)) if pages > 1 else ():
        key = controls.key(icon, "", PAGER, SWATCH - 2)
        tip = f"{pager.first + 1} / {pages}"
        yield button(f"looks_{icon}", x, STRIP_TOP + 1, key, partial(turn, by), tip)


def gallery(state: EditorState) -> Iterator[Row]:
    """Only what is in sight gets its picture, since mods may bring hundreds."""
    keyword, pitch = state.tool_name, (WIDTH + 1.5) / COLUMNS
    rows: list[str | list[str]] = []
    for group, names in _groups(state, keyword).items():
        rows += [group] if group else []
        rows += [names[at : at + COLUMNS] for at in range(0, len(names), COLUMNS)]
    first = min(state.scrollers["thing"].first, len(rows) - ROWS_IN_SIGHT // 2)
    for index, row in enumerate(rows):
        if isinstance(row, str):
            yield heading(state.text(f"group_{row}"))
            continue
        in_sight = first - ROWS_IN_SIGHT // 2 <= index < first + ROWS_IN_SIGHT
        tiles = []
        for column, name in enumerate(row):
            picture = _picture(state, keyword, name) if in_sight else None
            caption = state.word(name)
            chosen = name == state.looks[keyword]
            key = controls.key(picture, caption, pitch - 1.5, TILE_HEIGHT, chosen)
            callback = partial(_choose, state, keyword, name)
            tip = _tip(state, keyword, name)
            tiles.append(button(f"tile:{name}", LEFT + column * pitch, 0, key, callback, tip))
        yield tiles


def explanation(state: EditorState, blueprint: Blueprint | None) -> str:
    """A special in a few words: a sentence for each component that gives it a purpose."""
    if blueprint is None:
        return ""
    if (group := group_of(blueprint)) in ("crafts", "shots"):
        return state.text(f"does_{group[:-1]}")
    sends = ", ".join(state.word(name) for *_, name in marked(blueprint.parts, "blueprint"))
    said = []
    for kind in _chief_parts(blueprint):
        key = "ed_does_solid" if kind is Scenery else f"ed_does_{kind.__name__.lower()}"
        is_told = _is_the_games(kind) and key in state.game.language.interface
        said.append(state.text(key, sends=sends) if is_told else summary_of(kind))
    return " ".join(said) if said else state.text("does_scenery")


def group_of(blueprint: Blueprint | None) -> str:
    """Where the palette offers a special."""
    kinds = _chief_parts(blueprint) if blueprint else []
    is_shot = blueprint and kinds == [Deadly] and blueprint.find(Momentum)
    return "shots" if is_shot else next(map(_group_of_part, kinds), "scenery")


def _chief_parts(blueprint: Blueprint) -> list[type[Component]]:
    kinds = filter(_group_of_part, blueprint.kinds.values())
    return sorted(kinds, key=lambda kind: PRECEDENCE.index(_group_of_part(kind)))


def _group_of_part(kind: type[Component]) -> str:
    """A mod's component is a machine, unless it declares otherwise."""
    return declared(kind).group or ("" if _is_the_games(kind) else "machines")


def _is_the_games(kind: type[Component]) -> bool:
    return kind.__module__.startswith("components.")


def _groups(state: EditorState, keyword: str) -> dict[str, list[str]]:
    """Only specials come in several, the most useful first."""
    catalogue = state.work.catalogue
    names = catalogue.choices(ALL_FORMS[keyword].slots[0])
    if keyword != "spawn":
        return {"": names}
    groups: dict[str, list[str]] = {group: [] for group in GROUPS}
    for name in names:
        groups[group_of(catalogue.blueprint(name))].append(name)
    return {group: members for group, members in groups.items() if members}


def _names(state: EditorState, keyword: str) -> list[str]:
    return [name for names in _groups(state, keyword).values() for name in names]


def _tip(state: EditorState, keyword: str, name: str) -> str:
    blueprint = state.work.catalogue.blueprint(name) if keyword == "spawn" else None
    return f"{state.word(name)}\n{explanation(state, blueprint)}".strip()


def _picture(state: EditorState, keyword: str, name: str) -> Sprite:
    return thumbnail_of_name(state.work, keyword, "", name) or label(name[:4], 7)


def _choose(state: EditorState, keyword: str, name: str) -> None:
    work, slots = state.work, ALL_FORMS[keyword].slots[:1]
    if isinstance(state.tool, Make):
        state.looks[keyword] = state.tool.look = name
        state.scrollers[f"strip:{keyword}"].first = (
            _names(state, keyword).index(name) // IN_THE_STRIP
        )
        return
    items = {row: item_of(work.text.lines[row]) for row in work.selected}
    alike = {row: it.with_word(0, name) for row, it in items.items() if it.slots[:1] == slots}
    work.edit(work.text.rewritten(alike))
