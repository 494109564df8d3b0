"""Whether the things of a shift have what they count on in each other."""

from collections.abc import Collection, Sequence

from components.declarations import marked, marks
from hovercab.loading.diagnostics import Diagnostics, unknown
from hovercab.loading.shifts.description import Link, Mover, Pad, Piece, Spawn
from hovercab.loading.shifts.parts import parts_of
from systems.part import Draft, answering


def check_links(
    spawns: Sequence[Spawn],
    others: Sequence[Piece | Pad | Mover],
    labels: Collection[str],
    pads: Collection[int],
    systems: Sequence[object],
    mistakes: Diagnostics,
) -> None:
    """`labels` and `pads` include those of broken lines."""
    by_label = {thing.label: thing for thing in (*others, *spawns)}
    drafts = [
        Draft(
            parts={type(part): part for part in spawn.blueprint.parts},
            links=frozenset(link.kind for link in spawn.links),
        )
        for spawn in spawns
    ]
    for spawn, draft in zip(spawns, drafts, strict=True):
        for name in (link.label for link in spawn.links if link.label not in labels):
            message = f"{unknown('label', name, labels)}; a line gets one by `as {name}`"
            mistakes.add(spawn.line, message, "no_label", label=name)
        for part, field, pad in marked(spawn.blueprint.parts, "pad"):
            if pad and pad not in pads:
                message = f"there is no pad {pad} for its `{type(part).__name__}.{field}`: "
                mistakes.add(
                    spawn.line, f"{message}add one, or name another", "no_such_pad", pad=pad
                )
        faults = [_fault_of_link(link, by_label.get(link.label)) for link in spawn.links]
        faults += [system.on_check(draft, drafts) for system in answering(systems, draft.parts)]
        for fault in filter(None, faults):
            mistakes.add(spawn.line, fault)


def _fault_of_link(link: Link, named: Piece | Pad | Mover | Spawn | None) -> str | None:
    if named is None:
        return None  # it is not there, or its line is broken; that has been told
    mark, kind = marks(link.kind)[link.field], link.kind.__name__
    says = f"`{kind}.{link.field}` names `{link.label}` of line {named.line}"
    kinds = [type(part) for part in parts_of(named)[0]]
    if (needed := mark.target) not in (it.__name__ for it in kinds):
        or_add = f", or add `{needed}` to that line" if isinstance(named, Spawn) else ""
        return f"{says}, which has no {needed}: name another{or_add}"
    if mark.does == "carried_by" and link.kind in kinds:
        return f"{says}, which is {kind} itself: name what carries that"
    return None
