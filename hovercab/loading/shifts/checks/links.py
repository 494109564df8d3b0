"""Whether the things of a shift have what they count on in each other."""

from collections.abc import Collection, Iterator, Sequence

from components.bosses import Boss, Phase
from components.loads import Tow
from components.machines import Stompable, Switch
from components.spawners import Spawner
from components.travellers import Mounted
from hovercab.loading.diagnostics import Diagnostics, unknown
from hovercab.loading.parsing.fields import field_named, marks_of
from hovercab.loading.shifts.description import Link, Spawn

MOST_SENT = 400


def check_links(
    spawns: Sequence[Spawn], labels: Collection[str], pads: Collection[int], mistakes: Diagnostics
) -> None:
    """`labels` and `pads` include those of broken lines."""
    by_label, sent = {spawn.label: spawn for spawn in spawns}, 0
    bosses = [spawn for spawn in spawns if spawn.blueprint.find(Boss)]
    for spawn in spawns:
        faults = [_fault_of_link(link, labels, by_label.get(link.label)) for link in spawn.links]
        faults += _faults_of(spawn, pads, bool(bosses))
        if spawner := spawn.blueprint.find(Spawner):
            if sent <= MOST_SENT < sent + spawner.most:
                faults.append(
                    f"the spawners can have more than {MOST_SENT} things out at once, "
                    "which is the limit: lower their `Spawner.most`"
                )
            sent += spawner.most
        for fault in filter(None, faults):
            mistakes.add(spawn.line, fault)


def _fault_of_link(link: Link, labels: Collection[str], named: Spawn | None) -> str | None:
    if link.label not in labels:
        return f"{unknown('label', link.label, labels)}; a line gets one by `as {link.label}`"
    if named is None:
        return None  # its line is broken, and that has been told
    needed = marks_of(field_named(link.kind, link.field))["link"]
    says = f"`{link.kind.__name__}.{link.field}` names `{link.label}` of line {named.line}"
    if needed not in named.blueprint.tables:
        return f"{says}, which has no {needed}: name another, or add `{needed}` to that line"
    if link.kind is Mounted and named.blueprint.find(Mounted):
        return f"{says}, which is Mounted itself: name what carries that"
    return None


def _faults_of(spawn: Spawn, pads: Collection[int], has_a_boss: bool) -> Iterator[str]:
    find = spawn.blueprint.find
    if (tow := find(Tow)) and tow.goal and tow.goal not in pads:
        yield f"there is no pad {tow.goal} for its `Tow.goal`: add one, or name another"
    has_a_weak_spot = find(Switch) or find(Stompable) or any(k.kind is Boss for k in spawn.links)
    if find(Boss) and not has_a_weak_spot:
        yield "its Boss cannot be beaten: add `Boss.switches=LABEL`, or give it a `Switch`"
    if find(Phase) and not has_a_boss:
        yield "its Phase never comes, as nothing has a Boss: add one, or drop the Phase"
