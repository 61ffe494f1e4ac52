"""Times the import of a folder by two builds of saper-cli, in turns.

Usage: bench_import.py OLD-CLI NEW-CLI FOLDER [ROUNDS]
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GOAL = 2
CORES = 2


def cpu_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_import(cli, folder):
    """Return the seconds, CPU seconds and megabytes, and what was printed."""
    with tempfile.TemporaryDirectory() as home:
        start, cpu_start = time.perf_counter(), cpu_time()
        done = subprocess.run(
            [cli, "history", "--import", folder, "--json"],
            env={**os.environ, "XDG_DATA_HOME": home}, capture_output=True)
        seconds, cpu = time.perf_counter() - start, cpu_time() - cpu_start
        history = Path(home, "saper", "history.sqlite")
        if not history.exists():
            sys.exit(f"{cli} imported nothing: {done.stderr.decode()}")
        return ((seconds, cpu, history.stat().st_size / 1e6),
                (done.returncode, done.stdout, done.stderr))


def main(old, new, folder, rounds="3"):
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])

    # Neither program should be the one that waits for the disk.
    for path in Path(folder).rglob("*"):
        if path.is_file():
            path.read_bytes()

    runs = {"old": [], "new": []}
    outcomes = set()
    for _ in range(int(rounds)):
        for name, cli in ("old", old), ("new", new):
            costs, outcome = time_import(cli, folder)
            runs[name].append(costs)
            outcomes.add(outcome)
            print("{}: {:.2f} s, {:.2f} s of CPU, {:.1f} MB"
                  .format(name, *costs), flush=True)

    speed, cpu, size = (
        statistics.median(costs) for costs in zip(*(
            [a / b for a, b in zip(*pair)] for pair in zip(*runs.values()))))
    print(f"On {len(os.sched_getaffinity(0))} cores: {speed:.1f} times as "
          f"fast (goal {GOAL}), with {1 / cpu:.0%} of the CPU time and "
          f"{1 / size:.0%} of the size")
    if len(outcomes) > 1:
        sys.exit("The counts or the failures differ.")


if __name__ == "__main__":
    if len(sys.argv) not in (4, 5):
        sys.exit(__doc__)
    main(*sys.argv[1:])
