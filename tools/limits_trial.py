"""Try each stated limit, at it and just past it, with caps on memory and time. Needs Linux.

Exits 1 if what is within a limit cannot be used, or what is past it is not refused at once.
"""

import os
import re
import resource
import signal
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.limits import flights, media, mods, nights, shifts, sounds
from tools.limits.case import MB, USUAL_FILES, Case

CASES = [case for it in (shifts, mods, media, sounds, flights, nights) for case in it.CASES]
MOST_MEMORY = 2048 * MB
MOST_SECONDS = 40  # of processor time, for one command
MOST_WAITING = 300  # seconds by the clock, for one that hangs
REFUSED = 1, 2


class Run(NamedTuple):
    """What one command cost, and what was wrong with its result."""

    what: str
    seconds: float
    megabytes: float
    fault: str | None


def run(command: str, folder: Path) -> tuple[int, str, resource.struct_rusage]:
    """Its exit status, what it printed, and what it used."""
    words = (
        command.split(" ", 1) if command.startswith("-c ") else ["-m", "hovercab", *command.split()]
    )
    words = [(folder / "text").read_text() if word == "TEXT" else word for word in words]
    with subprocess.Popen(
        [sys.executable, *words],
        cwd=folder,
        env=os.environ | {"HOVERCAB_HOME": str(folder / "home"), "OPENBLAS_NUM_THREADS": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=_cap,
    ) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    for log in folder.glob("home/*.log"):
        output += log.read_text()
    return os.waitstatus_to_exitcode(status), output, usage


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    signal.alarm(MOST_WAITING)


def try_case(case: Case) -> Iterator[Run]:
    yield from _try(case, case.most or 0, past=False)
    if case.most:
        yield from _try(case, case.most + 1, past=True)


def _try(case: Case, figure: int, *, past: bool) -> Iterator[Run]:
    with TemporaryDirectory() as name:
        for file, data in {**USUAL_FILES, **case.files(figure)}.items():
            (path := Path(name, file)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data.encode() if isinstance(data, str) else data)
        for command in case.commands[: 1 if past else None]:
            status, output, usage = run(
                re.sub(r"(?<=[ x])N(?=x|$)", str(figure), command), Path(name)
            )
            seconds, fault = usage.ru_utime + usage.ru_stime, None
            if "Traceback" in output or status not in (REFUSED if past else case.statuses):
                fault = f"exit status {status}: {output[-500:]}"
            elif past and not re.search(case.says or f"{case.most}|{case.most:,}", output):
                fault = f"it does not name the limit: {output[-500:]}"
            elif past and seconds > case.seconds_to_refuse:
                fault = "it is slow to refuse"
            what = f"{case.name}, {'past it' if past else command.split()[0]}"
            yield Run(what, seconds, usage.ru_maxrss / 1024, fault)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", default=[""], help="only cases with one in their name")
    words = parser.parse_args(arguments).words
    cases = [case for case in CASES if any(word in case.name for word in words)]
    runs = []
    if not cases:
        parser.error("no case has such a name")
    for case in cases:
        for one in try_case(case):
            runs.append(one)
            verdict = f"FAILED: {one.fault}" if one.fault else ""
            print(
                f"{one.what:56}{one.seconds:5.1f} s{one.megabytes:6.0f} MB  {verdict}", flush=True
            )
    limits, faults = sum(bool(case.most) for case in cases), sum(bool(one.fault) for one in runs)
    slowest, largest = max(runs, key=lambda r: r.seconds), max(runs, key=lambda r: r.megabytes)
    total = sum(one.seconds for one in runs)
    print(f"{limits} limits and {len(cases) - limits} mixes: {faults} of {len(runs)} runs failed")
    print(f"slowest: {slowest.what}, {slowest.seconds:.1f} s, of {total:.0f} s in all")
    print(f"largest: {largest.what}, {largest.megabytes:.0f} MB")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
