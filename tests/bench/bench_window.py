"""Measures the window beside a peer, in turns, and prints the ratios.

To add a row, write a function that takes a Bench and returns a number, and
name it in ROWS. To add a peer, add its command to Bench.programs.
"""

import argparse
import contextlib
import os
import re
import shutil
import statistics
import sys
import time
from functools import partial
from pathlib import Path
from typing import Callable, NamedTuple

from stopwatch import Mouse, film, time_to_paint

sys.path.append(str(Path(__file__).resolve().parent.parent / "ui"))
from desktop import Desktop, missing_programs, stop  # noqa: E402

BOARD_AREA = 30 * 16 * 16 * 16  # Expert in the smallest cells worth playing
EXPERT = {"saper": ["--level", "expert"], "gnome-mines": ["--big"]}


class Bench:
    def __init__(self, desktop, saper):
        games = os.environ["PATH"] + ":/usr/games"
        self.desktop = desktop
        self.programs = {
            "saper": saper,
            "gnome-mines": shutil.which("gnome-mines", path=games),
        }
        self.mouse = Mouse(desktop.env["DISPLAY"])
        desktop.callback(self.mouse.close)

    @contextlib.contextmanager
    def window(self, program, options):
        """Yield a painted window's process and its time to first paint."""
        env = {**self.desktop.new_home(), "NO_AT_BRIDGE": "1"}
        started = []
        self.desktop.xdotool("mousemove", 0, 0)
        paint = time_to_paint(
            self.desktop, lambda: started.append(self.desktop.spawn(
                self.programs[program], *options, env=env)), BOARD_AREA)
        yield started[0], paint
        stop(started[0])
        self.settle()

    def settle(self):
        film(self.desktop, lambda: None, 0)


def first_paint(program, bench):
    with bench.window(program, EXPERT[program]) as (_, paint):
        return paint


def memory(program, bench):
    with bench.window(program, EXPERT[program]) as (process, _):
        status = Path(f"/proc/{process.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def idle(program, bench):
    def cpu_ms(process):
        tasks = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        return sum(int(task.read_text().split()[0]) for task in tasks) / 1e6

    with bench.window(program, EXPERT[program]) as (process, _):
        time.sleep(1)
        before = cpu_ms(process)
        time.sleep(2)
        return (cpu_ms(process) - before) / 2


def flood(size, bench):
    """One mine in a corner, so that a click opens every other cell."""
    desktop = bench.desktop
    with bench.window("saper", ["--size", size, "--mines-at", "0,0"]):
        desktop.xdotool("mousemove", desktop.width // 2, desktop.height // 2)
        bench.mouse.button(1, True)
        bench.settle()
        return time_to_paint(desktop, partial(bench.mouse.button, 1, False),
                             BOARD_AREA, may_be_blank=True)


class Row(NamedTuple):
    unit: str
    ours: Callable
    theirs: Callable
    against: str
    goal: str
    needs: str = "saper"


def beside(peer, measure, unit, goal):
    return Row(unit, partial(measure, "saper"), partial(measure, peer), peer,
               goal, needs=peer)


ROWS = {
    "first-paint": beside("gnome-mines", first_paint, "ms", "ratio <= 1"),
    "memory": beside("gnome-mines", memory, "MiB", "ratio <= 1"),
    "flood": Row("ms", partial(flood, "1000x1000"), partial(flood, "30x16"),
                 "saper 30x16", "ratio <= 3"),
    "idle": beside("gnome-mines", idle, "CPU ms/s", "0"),
}


def summary(values):
    return (f"{statistics.median(values):.1f} "
            f"({min(values):.1f}-{max(values):.1f})")


def report(name, row, bench, rounds):
    if not bench.programs[row.needs]:
        return f"{name}: skipped, as {row.needs} is not installed"
    ours, theirs = zip(*((row.ours(bench), row.theirs(bench))
                         for _ in range(rounds)))
    base = statistics.median(theirs)
    ratio = f"{statistics.median(ours) / base:.2f}" if base else "none"
    return (f"{name}, {row.unit}: saper {summary(ours)}, {row.against} "
            f"{summary(theirs)}; ratio {ratio}; goal {row.goal}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("saper", type=os.path.abspath, help="the program")
    parser.add_argument("rows", nargs="*", help=", ".join(ROWS))
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_intermixed_args()
    if unknown := [name for name in args.rows if name not in ROWS]:
        parser.error(f"no row is named {unknown[0]}; try {', '.join(ROWS)}")
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    if missing := missing_programs(args.saper):
        print("skipped, for want of", ", ".join(missing))
        return 77

    with Desktop() as desktop:
        bench = Bench(desktop, args.saper)
        # The first starts fill the font and file caches, and do not count.
        for program in filter(bench.programs.get, EXPERT):
            first_paint(program, bench)
        print(f"Medians of {args.rounds} rounds (least-most)")
        for name in args.rows or ROWS:
            print(report(name, ROWS[name], bench, args.rounds), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
