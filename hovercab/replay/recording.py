"""From a flight to its replay."""

from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path, PurePath

from msgspec import UNSET
from msgspec.structs import asdict

from components.flight import Body, Controls
from components.players import Purse
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import printable, refusal
from hovercab.loading.key_scripts import write_key_script
from hovercab.loading.mods.mod import is_media
from hovercab.loading.mods.needed_files import files_needed
from hovercab.loading.parsing.text import bytes_of, read_text
from hovercab.loading.shifts.description import Shift
from hovercab.play.log import LoggedFlight
from hovercab.play.match import ALONE, Match
from hovercab.replay.file import (
    MOST_BYTES,
    MOST_SOUND_BYTES,
    MOST_STEPS,
    WITH_FITTINGS,
    WITH_MEDIA,
    WITH_SEVERAL,
    Replay,
    Result,
    Several,
    Start,
    why_unreadable,
)


def record(
    campaign: Campaign, shift: Shift, *scripts: Iterable[Controls], match: Match = ALONE
) -> Replay:
    """Fly each player's controls, from the start of a new career."""
    flight = LoggedFlight(shift, match=match)
    for held in zip(*scripts, strict=True):
        flight.step(*held)
        if flight.ended:
            break
    return replay_of(campaign, flight)


def replay_of(campaign: Campaign, flight: LoggedFlight) -> Replay:
    """The replay of a flight, as far as it has come. Raises ContentError."""
    shift = flight.shift
    if flight.tampered:
        raise refusal(shift.file, "the flight was changed in the inspector, so it has no replay")
    if flight.steps > MOST_STEPS:
        raise refusal(shift.file, "the flight is too long for a replay: the limit is an hour")
    crafts = [seat.craft for seat in flight.match.seats if seat.craft]
    mods = _held(files_needed(shift, campaign.library, crafts))
    keys, *others = map(write_key_script, flight.all_controls)
    has_match = bool(others or crafts)
    has_media = any(is_media(name) for files in mods for name in files)
    needs = {WITH_FITTINGS: shift.fittings, WITH_SEVERAL: has_match, WITH_MEDIA: has_media}
    replay = Replay(
        version=max((version for version, has in needs.items() if has), default=1),
        title=shift.name[:300],
        campaign=campaign.name if campaign.number_of(shift) else "",
        stem=printable(PurePath(shift.file).stem),
        shift=shift.text,
        cast=tuple(who.name for who in shift.cast),
        mods=mods,
        python=tuple(mod.manifest.name for mod in shift.code.mods),
        start=Start(**asdict(flight.first_savings)),
        assists=dict(flight.assists),
        keys=keys,
        several=Several(match=flight.match, keys=tuple(others)) if has_match else UNSET,
        result=result_of(flight),
    )
    if fault := why_unreadable(replay):
        raise refusal(shift.file, f"the flight cannot be kept as a replay, as it has {fault}")
    return replay


def _held(needed: list[dict[str, Path]]) -> tuple[dict[str, str], ...]:
    """Every picture; and of the recordings, the smallest for which there is room."""
    paths = [path for files in needed for path in files.values() if is_media(path)]
    media = {path: bytes_of(path, MOST_BYTES) for path in paths if path.suffix.lower() == ".png"}
    sounds = {path: bytes_of(path, MOST_SOUND_BYTES) for path in paths if path not in media}
    room = MOST_SOUND_BYTES
    for path, data in sorted(sounds.items(), key=lambda item: len(item[1])):
        room -= len(data)
        media[path] = data if room >= 0 else b""
    return tuple(
        {
            name: b64encode(media[path]).decode() if path in media else read_text(path)
            for name, path in files.items()
        }
        for files in needed
    )


def result_of(flight: LoggedFlight) -> Result:
    body, *bodies = (flight.world.get(craft, Body) for craft in flight.crafts)
    purses = (flight.world.get(player, Purse) for player in flight.players[1:])
    others = tuple((it.x, it.y, purse.cents) for it, purse in zip(bodies, purses, strict=False))
    return Result(
        steps=flight.steps,
        phase=flight.phase,
        cents=flight.savings.cents,
        x=body.x,
        y=body.y,
        events=tuple(flight.events),
        others=others or UNSET,
    )
