"""Compares the peak memory of `review --json` with that of `review` on a game of 1000x1000.

Usage: bench_review_memory.py SAPER_CLI [GAME]
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

GOAL = 2
BIG_GAME = "--size 1000x1000 --mode fair --mines 200000 --games 1 --seed 1".split()


def measure_peak(*command: str) -> float:
    """Run a command, and return its peak resident size in MB."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    return usage.ru_maxrss / 1024


def main(cli: str, game: str | None = None) -> int:
    with tempfile.TemporaryDirectory() as folder:
        if game is None:
            subprocess.run([cli, "autoplay", *BIG_GAME, "--keep", folder], check=True)
            game = str(next(Path(folder).glob("*.saper")))
        text = measure_peak(cli, "review", game)
        json = measure_peak(cli, "review", "--json", game)

    print(f"text {text:.0f} MB, JSON {json:.0f} MB, ratio {json / text:.2f} (goal: at most {GOAL})")
    return 0 if json <= GOAL * text else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
