"""Show a recorded flight, or check or film it."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import UNSET

from components.units import STEP, nearest, steps
from hovercab.cli.shared.arguments import read_seconds, read_size
from hovercab.cli.shared.files import GIF, reserve, write_output
from hovercab.cli.shared.graphics import needing_graphics, open_window
from hovercab.cli.shared.mods import registry_of
from hovercab.cli.shared.output import dollars, show_progress
from hovercab.cli.shared.status import FAILED, FINE, CommandError, JsonReport
from hovercab.loading.campaigns import Campaign
from hovercab.loading.diagnostics import printable
from hovercab.loading.languages import Language, system_language
from hovercab.loading.mods.registry import ModRegistry
from hovercab.night.daily import share_line, verify
from hovercab.replay.file import MOST_STEPS, Replay, load_replay
from hovercab.replay.playback import Playback
from hovercab.replay.staging import language_for, stage

if TYPE_CHECKING:
    from hovercab.ui.window import GameWindow

NAME = "replay"
MOST_PIXELS = 640 * 400 * steps(90)  # of a film, times its steps: it is all in memory at once
LARGEST_FILM = 2048  # pixels a side
STEPS_BETWEEN_PROGRESS = 20_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="as `--record` writes it")
    parser.add_argument("--verify", action="store_true", help="does it still fly the same?")
    parser.add_argument("--json", action="store_true", help="verify it, and print JSON")
    parser.add_argument("--gif", metavar="OUT.gif", type=Path, help="film it")
    seconds = partial(read_seconds, latest=MOST_STEPS * STEP)
    parser.add_argument(
        "--from", dest="start", type=seconds, default=0, metavar="SECONDS", help="where it begins"
    )
    parser.add_argument("--to", dest="end", type=seconds, metavar="SECONDS", help="where it ends")
    parser.add_argument(
        "--size",
        type=partial(read_size, largest=LARGEST_FILM),
        default=(640, 400),
        metavar="WxH",
        help="default: 640x400",
    )


def run(arguments: Namespace) -> int | JsonReport:
    path, registry = arguments.file, registry_of(arguments)
    replay = load_replay(path)
    campaign, shift = stage(replay, path, registry)
    playback = Playback(replay, shift)
    for earlier in replay.flights[:-1]:
        stage(earlier, path, registry)  # a damaged one is told of here, and not in the window
    if arguments.gif:
        _film(
            campaign,
            language_for(replay, campaign, registry, system_language()),
            playback,
            arguments,
        )
    if arguments.verify or arguments.json:
        if replay.night is not UNSET:
            return _verify_daily(replay, registry, path, as_json=arguments.json)
        return _verify(playback, path, as_json=arguments.json)

    def begin(game: "GameWindow") -> None:
        from hovercab.ui.flows.watching import watch

        watch(game, path, game.leave)

    return FINE if arguments.gif else open_window(registry, begin)


def _verify(playback: Playback, path: Path, *, as_json: bool) -> int | JsonReport:
    replay, result = playback.replay, playback.replay.result
    for step in range(STEPS_BETWEEN_PROGRESS, result.steps, STEPS_BETWEEN_PROGRESS):
        playback.seek(step)
        show_progress(f"flying: step {step:,} of {result.steps:,}")
    difference = playback.difference()
    show_progress("")
    if as_json:
        report = {
            "shift": replay.title,
            "verified": difference is None,
            "phase": result.phase,
            "steps": result.steps,
            "seconds": round(result.steps * STEP, 3),
            "crashes": len(result.steps_of("Crashed")),
            "passengers": len(result.steps_of("Paid")),
            "cents": nearest(result.cents),
            "assisted": replay.assisted,
            "problems": [{"message": difference}] if difference else [],
        }
        return JsonReport(report, FAILED if difference else FINE)
    if difference:
        print(printable(f"{path}: it no longer flies the same: {difference}"))
    else:
        purse = dollars(nearest(result.cents))
        outcome = f"{result.phase} after {result.steps * STEP:.2f} s, with {purse}"
        print(printable(f"{path}: it flies the same: {replay.title}, {outcome}"))
    return FAILED if difference else FINE


def _verify_daily(
    replay: Replay, registry: ModRegistry, path: Path, *, as_json: bool
) -> int | JsonReport:
    show_progress(f"flying {len(replay.flights)} shifts")
    run, difference = verify(replay, registry.base.library)
    show_progress("")
    if as_json:
        report = {
            "daily": run.day,
            "verified": difference is None,
            "shifts": run.cleared,
            "crashes": sum(it.crashes for it in run.stages),
            "cents": run.takings,
            "bought": [ware for it in run.stages for ware in it.bought],
            "assisted": run.assisted,
            "line": share_line(run),
            "problems": [{"message": difference}] if difference else [],
        }
        return JsonReport(report, FAILED if difference else FINE)
    verdict = (
        f"no longer flies the same: {difference}"
        if difference
        else f"flies the same: {share_line(run)}"
    )
    print(printable(f"{path}: it {verdict}"))
    return FAILED if difference else FINE


def _film(campaign: Campaign, language: Language, playback: Playback, arguments: Namespace) -> None:
    length = playback.replay.result.steps
    width, height = arguments.size
    end = length if arguments.end is None else min(length, steps(arguments.end))
    between = range(steps(arguments.start), end)
    if arguments.end is not None and arguments.end <= arguments.start:
        raise CommandError("--to must be later than --from")
    if not between:
        raise CommandError(
            f"there is nothing to film there: the flight lasts {length * STEP:.2f} s"
        )
    if len(between) > (most := max(1, MOST_PIXELS // (width * height))):
        between = between[:most]
        note = f"a film of this size stops after {most * STEP:.0f} s"
        print(f"{note}: for more, use --from or a smaller --size", file=sys.stderr)
    reserve((arguments.gif, GIF), inputs=[arguments.file], mods=campaign.library.mods)
    with needing_graphics(unseen=True):
        from hovercab.ui.film import film

        data = film(campaign, language, playback, between, arguments.size, _show_share)
    show_progress("")
    write_output(arguments.gif, data)


def _show_share(share: float) -> None:
    show_progress(f"filming: {share:.0%}")
