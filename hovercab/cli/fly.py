"""Fly a key script, and report what happened."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from components.events import LimitMet
from components.flight import Controls
from components.units import STEPS_PER_SECOND
from hovercab.cli.shared.arguments import SHIFT_HELP, add_match_arguments, match_asked
from hovercab.cli.shared.files import REPLAY, reserve, write_output
from hovercab.cli.shared.mods import shift_of
from hovercab.cli.shared.output import counted, dollars, show_progress
from hovercab.cli.shared.status import FINE, JsonReport
from hovercab.loading.key_scripts import Hold, each_step, load_key_script
from hovercab.play.log import LoggedFlight
from hovercab.play.report import fly, limit_warning
from hovercab.replay.file import packed
from hovercab.replay.recording import replay_of

NAME = "fly"
STEPS_BETWEEN_PROGRESS = 20_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shift", metavar="SHIFT", help=SHIFT_HELP)
    parser.add_argument(
        "--keys",
        metavar="FILE",
        type=Path,
        required=True,
        action="append",
        help="a key script; give one for each player",
    )
    add_match_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")
    parser.add_argument("--record", metavar="FILE", type=Path, help="keep it as a replay")


def run(arguments: Namespace) -> int | JsonReport:
    campaign, shift = shift_of(arguments)
    flight = LoggedFlight(shift, match=match_asked(arguments, shift, scripts=len(arguments.keys)))
    scripts = [load_key_script(path) for path in arguments.keys]
    scripts += [[]] * (len(flight.crafts) - len(scripts))  # the rest touch no key
    inputs = shift.file, *arguments.keys
    reserve((arguments.record, REPLAY), inputs=inputs, mods=campaign.library.mods)
    report = fly(flight, *map(_with_progress, scripts))
    show_progress("")
    for event in report["events"]:
        if event["type"] == LimitMet.__name__ and "limit" in event:
            warning = limit_warning(event["file"], event["line"], event["limit"])
            print(campaign.library.shown(warning), file=sys.stderr)
    if arguments.record:
        write_output(arguments.record, packed(replay_of(campaign, flight)))
    if arguments.json:
        return JsonReport(report)
    print(_in_words(report))
    return FINE


def _with_progress(script: list[Hold]) -> Iterator[Controls]:
    total = sum(hold.steps for hold in script)
    for step, controls in enumerate(each_step(script), start=1):
        if step % STEPS_BETWEEN_PROGRESS == 0:
            show_progress(f"flying: step {step:,} of {total:,}")
        yield controls


def _standings_in_words(report: dict[str, Any]) -> Iterator[str]:
    winners = " and ".join(f"player {number}" for number in report["winners"])
    won = f"; won by {winners}" if winners and report["way"] != "together" else ""
    yield f"{report['phase']} after {counted(report['steps'], 'step')}{won}"
    for line in report["standings"]:
        cab = report["cabs"][line["player"] - 1]
        is_race = report["way"] == "race"
        gain = counted(line["checkpoints"], "checkpoint") if is_race else dollars(line["cents"])
        yield (
            f"player {line['player']} has {gain}; "
            f"the cab is at ({cab['x']:.1f}, {cab['y']:.1f}) with {cab['fuel']:.1f} fuel"
        )


def _in_words(report: dict[str, Any]) -> str:
    lines = []
    for event in report["events"]:
        if event["type"] == LimitMet.__name__:
            continue  # it has been told
        details = [
            f"{k}={v}" for k, v in event.items() if k not in ("step", "type") and v is not None
        ]
        lines.append(
            " ".join([f"{event['step'] / STEPS_PER_SECOND:7.2f} s ", event["type"], *details])
        )
    if "cabs" in report:
        return "\n".join([*lines, *_standings_in_words(report)])
    cab = report["cab"]
    lines.append(
        f"{report['phase']} after {counted(report['steps'], 'step')}, "
        f"with {dollars(report['cents'])} and {counted(report['spare'], 'spare cab')}; "
        f"the cab is at ({cab['x']:.1f}, {cab['y']:.1f}) with {cab['fuel']:.1f} fuel"
    )
    return "\n".join(lines)
