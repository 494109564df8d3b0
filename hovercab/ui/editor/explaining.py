"""A special in a few words."""

from components.spawners import Spawner
from hovercab.editor.specials import traits_of
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.ui.editor.desk import Desk


def explanation(desk: Desk, blueprint: Blueprint | None) -> str:
    if blueprint is None:
        return ""
    sends = desk.word(spawner.sends) if (spawner := blueprint.find(Spawner)) else ""
    return " ".join(desk.text(f"does_{key}", sends=sends) for key, _ in traits_of(blueprint))
