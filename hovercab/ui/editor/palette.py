"""What things can be made of: in a strip under the tools, and with names in the side panel."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import ceil

from hovercab.art.sprites.editor import controls
from hovercab.art.sprites.lettering import label
from hovercab.art.sprites.sprite import Sprite
from hovercab.art.sprites.widgets import PALE
from hovercab.editor.items import ALL_FORMS, item_of
from hovercab.editor.specials import GROUPS, group_of
from hovercab.editor.tools.making import Make
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.explaining import explanation
from hovercab.ui.editor.form import heading
from hovercab.ui.editor.layout import LEFT, PORT, STRIP_TOP, WIDTH
from hovercab.ui.editor.likeness import likeness_of_name
from hovercab.ui.editor.widgets import Widget, button

SWATCH, PAGER = 21.0, 12.0
IN_THE_STRIP = int((PORT[2] - 2 * PAGER - 6) // SWATCH)
COLUMNS, TILE_HEIGHT, ROWS_IN_SIGHT = 3, 32.0, 11


def strip(desk: Desk) -> Iterator[Widget]:
    """The looks of the tool; or with things selected, those that they can be given."""
    bench, keyword, look = desk.bench, desk.tool_name, desk.looks.get(desk.tool_name)
    items = (item_of(bench.text.lines[row]) for row in bench.selected)
    if keyword == "select" and (first := next((it for it in items if it.look), None)):
        keyword, look = first.keyword, first.look
    if look is None:
        hint = controls.words(desk.text("hint_view"), PORT[2] - 8, SWATCH, PALE)
        yield Widget("", 4, STRIP_TOP, hint)
        return
    names, pager = _names(desk, keyword), desk.scrollers[f"strip:{keyword}"]
    pages = ceil(len(names) / IN_THE_STRIP)
    pager.first %= pages

    def turn(by: int) -> None:
        pager.first -= by

    left = 2 + (PAGER + 1) * (pages > 1)
    for index, name in enumerate(names[pager.first * IN_THE_STRIP :][:IN_THE_STRIP]):
        picture = controls.swatch(_picture(desk, keyword, name), SWATCH, name == look)
        x, deed = left + index * SWATCH, partial(_choose, desk, keyword, name)
        swatch = button(f"look:{name}", x, STRIP_TOP, picture, deed, _tip(desk, keyword, name))
        yield replace(swatch, wheel=turn)
    for icon, by, x in (("left", 1, 2), ("right", -1, PORT[2] - PAGER - 2)) if pages > 1 else ():
        key, tip = controls.key(icon, "", PAGER, SWATCH - 2), f"{pager.first + 1} / {pages}"
        yield button(f"looks_{icon}", x, STRIP_TOP + 1, key, partial(turn, by), tip)


def gallery(desk: Desk) -> Iterator[list[Widget]]:
    """Only what is in sight gets its picture, since mods may bring hundreds."""
    keyword, pitch = desk.tool_name, (WIDTH + 1.5) / COLUMNS
    rows: list[str | list[str]] = []
    for group, names in _groups(desk, keyword).items():
        rows += [group] if group else []
        rows += [names[at : at + COLUMNS] for at in range(0, len(names), COLUMNS)]
    first = min(desk.scrollers["thing"].first, len(rows) - ROWS_IN_SIGHT // 2)
    for index, row in enumerate(rows):
        if isinstance(row, str):
            yield heading(desk.text(f"group_{row}"))
            continue
        in_sight, tiles = first - ROWS_IN_SIGHT // 2 <= index < first + ROWS_IN_SIGHT, []
        for column, name in enumerate(row):
            picture, caption = _picture(desk, keyword, name) if in_sight else None, desk.word(name)
            chosen = name == desk.looks[keyword]
            key = controls.key(picture, caption, pitch - 1.5, TILE_HEIGHT, chosen)
            deed, tip = partial(_choose, desk, keyword, name), _tip(desk, keyword, name)
            tiles.append(button(f"tile:{name}", LEFT + column * pitch, 0, key, deed, tip))
        yield tiles


def _groups(desk: Desk, keyword: str) -> dict[str, list[str]]:
    """Only specials come in several, the most useful first."""
    supplies = desk.bench.supplies
    names = supplies.choices(ALL_FORMS[keyword].slots[0])
    if keyword != "spawn":
        return {"": names}
    groups: dict[str, list[str]] = {group: [] for group in GROUPS}
    for name in names:
        groups[group_of(supplies.blueprint(name))].append(name)
    return {group: members for group, members in groups.items() if members}


def _names(desk: Desk, keyword: str) -> list[str]:
    return [name for names in _groups(desk, keyword).values() for name in names]


def _tip(desk: Desk, keyword: str, name: str) -> str:
    blueprint = desk.bench.supplies.blueprint(name) if keyword == "spawn" else None
    return f"{desk.word(name)}\n{explanation(desk, blueprint)}".strip()


def _picture(desk: Desk, keyword: str, name: str) -> Sprite:
    return likeness_of_name(desk.bench, keyword, "", name) or label(name[:4], 7)


def _choose(desk: Desk, keyword: str, name: str) -> None:
    bench, slots = desk.bench, ALL_FORMS[keyword].slots[:1]
    if isinstance(desk.tool, Make):
        desk.looks[keyword] = desk.tool.look = name
        desk.scrollers[f"strip:{keyword}"].first = _names(desk, keyword).index(name) // IN_THE_STRIP
        return
    items = {row: item_of(bench.text.lines[row]) for row in bench.selected}
    alike = {row: it.with_word(0, name) for row, it in items.items() if it.slots[:1] == slots}
    bench.edit(bench.text.rewritten(alike))
