"""Measures the window beside its peers, in turns, and prints the ratios.

A measure takes a Bench and returns a list of samples. To add a row, write one
and name it in ROWS.
"""

import argparse
import os
import random
import statistics
import sys
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

from games import BOARD_AREA, EXPERT, LEFT, RIGHT, WHEEL_DOWN, Bench
from stopwatch import time_to_change, time_to_paint

sys.path.append(str(Path(__file__).resolve().parent.parent / "ui"))
from desktop import Desktop, missing_programs  # noqa: E402

LARGE, HUGE = (100, 100, 2000), (1000, 1000, 200000)
SPARSE = (100, 100, 100)


def start(program, bench, board=EXPERT):
    with bench.game(program, board) as game:
        return [game.start]


def memory(program, bench, board=EXPERT):
    with bench.game(program, board) as game:
        game.begin()
        game.wait_until_idle()
        return [game.memory()]


def as_first(measure, bench):
    """Saper as the first GTK program on the display, which may load OpenGL."""
    bench.hand.forget_visuals()
    samples = measure("saper", bench)
    # The peer pays for being first here, and not in its own turn.
    start("sgt-mines", bench)
    return samples


def idle(program, bench):
    with bench.game(program) as game:
        time.sleep(1)
        before = game.cpu_ms()
        time.sleep(2)
        return [(game.cpu_ms() - before) / 2]


def repeat(game, button, box, times):
    """The pauses vary, so that the clicks keep in step with no frame clock."""
    pauses = random.Random(1)
    samples = []
    for _ in range(times):
        time.sleep(pauses.uniform(0.04, 0.07))
        samples.append(time_to_change(
            game.desktop, partial(game.hand.click, button), box))
    if None in samples:
        raise RuntimeError("a click changed nothing")
    return samples


def click(program, bench, board=EXPERT):
    """Marks, the one move that can be repeated without knowing the mines."""
    with bench.game(program, board) as game:
        game.begin()
        return repeat(game, RIGHT, game.find_hidden_cell(), 100)


def scroll(program, bench, board):
    with bench.game(program, board) as game:
        return repeat(game, WHEEL_DOWN, game.point(0.45, 0.5), 20)


def new_game(program, bench):
    """From a lost game, since gnome-mines asks before it drops another."""
    key = "n" if program == "saper" else "r"
    with bench.game(program) as game:
        game.lose()
        return [time_to_paint(
            game.desktop, partial(game.hand.keys, "Control_L", key),
            BOARD_AREA // 8, may_be_blank=True)]


def resize(program, bench):
    with bench.game(program) as game:
        game.begin()
        game.desktop.xdotool("windowmove", game.window, 0, 0)
        samples = []
        for size in (1330, 760), (1120, 690), (1330, 760):
            game.settle()
            samples.append(time_to_paint(
                game.desktop, partial(game.hand.resize, game.window, *size),
                BOARD_AREA // 2, may_be_blank=True))
        return samples


def flood(program, bench, board=None, options=None):
    """A board on which the first click opens little is dealt again."""
    while True:
        with bench.game(program, board, options) as game:
            game.point(0.45, 0.5)
            game.hand.button(LEFT, True)
            game.settle()
            try:
                return [time_to_paint(
                    game.desktop, partial(game.hand.button, LEFT, False),
                    BOARD_AREA * 3 // 4, may_be_blank=True)]
            except TimeoutError:
                continue


def whole_flood(size):
    return partial(flood, "saper",
                   options=["--size", size, "--mines-at", "0,0"])


def growth(bench):
    """The memory after 1,000 more games, each begun, abandoned and stored."""
    def play(n_games):
        for _ in range(n_games):
            game.hand.click(LEFT)
            time.sleep(0.02)
            game.hand.keys("F2")
            time.sleep(0.02)
        game.wait_until_idle()
        return game.memory()

    with bench.game("saper") as game:
        game.point(0.45, 0.5)
        before = play(100)
        return f"{before:.1f} MiB after 100 games, {play(1000):.1f} after 1100"


def no_click_lost(bench):
    """20 clicks a second for a minute with the odds on, counted in the save."""
    n_clicks = 1200
    with bench.game("saper") as game:
        game.hand.keys("o")
        game.begin()
        began = time.monotonic()
        for i in range(n_clicks):
            game.point(0.1 + 0.04 * (i % 20), 0.25 + 0.07 * (i // 20 % 8))
            game.hand.click(RIGHT)
            time.sleep(max(began + (i + 1) / 20 - time.monotonic(), 0))
        time.sleep(0.5)
        saves = Path(game.home["XDG_DATA_HOME"]).glob("saper/saves/*")
        saved = sum(path.read_text().count(" mark ") for path in saves)
        return f"{saved} of {n_clicks} clicks saved"


class Row(NamedTuple):
    unit: str
    goal: float  # the highest ratio to the lowest of the others
    sides: dict  # each name and its measure; ours is the first
    tail: bool = False  # the 99th percentile too


def beside(measure, unit, goal, peers=("gnome-mines",), tail=False, **more):
    return Row(unit, goal, {program: partial(measure, program, **more)
                            for program in ("saper", *peers)}, tail)


def first_beside(measure, unit):
    return Row(unit, 1.25, {"saper": partial(as_first, measure),
                            "sgt-mines": partial(measure, "sgt-mines")})


def by_size(measure):
    return Row("ms", 2, {"1000x1000": partial(measure, "saper", board=HUGE),
                         "100x100": partial(measure, "saper", board=LARGE)})


ROWS = {
    "start": beside(start, "ms", 0.6),
    "start-sgt": beside(start, "ms", 1.25, ("sgt-mines",)),
    "start-first": first_beside(start, "ms"),
    "click": beside(click, "ms", 1, ("gnome-mines", "sgt-mines"), tail=True),
    "new-game": beside(new_game, "ms", 0.5),
    "resize": beside(resize, "ms", 0.5),
    "flood-100": beside(flood, "ms", 0.1, board=SPARSE),
    "memory": beside(memory, "MiB", 1),
    "memory-sgt": beside(memory, "MiB", 1.25, ("sgt-mines",)),
    "memory-first": first_beside(memory, "MiB"),
    "memory-100": beside(memory, "MiB", 0.5, board=LARGE),
    "idle": beside(idle, "CPU ms/s", 0),
    "start-1000": by_size(start),
    "click-1000": by_size(click),
    "scroll-1000": by_size(scroll),
    "flood-1000": Row("ms", 3, {"1000x1000": whole_flood("1000x1000"),
                                "30x16": whole_flood("30x16")}),
}
TRIALS = {"growth": growth, "no-click-lost": no_click_lost}


def percentile_99(samples):
    return statistics.quantiles(samples, n=100)[-1]


def report(name, row, bench, rounds):
    if absent := [side for side in row.sides
                  if not bench.programs.get(side, True)]:
        print(f"{name}: skipped, as {absent[0]} is not installed")
        return

    samples = {side: [] for side in row.sides}
    for _ in range(rounds):
        for side, measure in row.sides.items():
            samples[side] += measure(bench)

    for label, summarise in [("", statistics.median),
                             (" p99", percentile_99)][:1 + row.tail]:
        ours, *others = values = list(map(summarise, samples.values()))
        ratio = f"{ours / min(others):.2f}" if min(others) else "none"
        figures = ", ".join(f"{side} {value:.2f}"
                            for side, value in zip(samples, values))
        print(f"{name}{label}, {row.unit}: {figures}; ratio {ratio}, "
              f"goal {row.goal}", flush=True)


def main():
    names = [*ROWS, *TRIALS]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("saper", type=os.path.abspath, help="the program")
    parser.add_argument("rows", nargs="*", help=", ".join(names))
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_intermixed_args()
    if unknown := [name for name in args.rows if name not in names]:
        parser.error(f"no row is named {unknown[0]}; try {', '.join(names)}")
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    if missing := missing_programs(args.saper):
        print("skipped, for want of", ", ".join(missing))
        return 77

    with Desktop() as desktop:
        bench = Bench(desktop, args.saper)
        # The first starts fill the font and file caches, and do not count.
        for program in filter(bench.programs.get, bench.programs):
            start(program, bench)
        print(f"Medians of {args.rounds} rounds")
        for name in args.rows or names:
            if name in TRIALS:
                print(f"{name}: {TRIALS[name](bench)}", flush=True)
            else:
                report(name, ROWS[name], bench, args.rounds)
    return 0


if __name__ == "__main__":
    sys.exit(main())
