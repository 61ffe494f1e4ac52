"""Times the no-guess dealer beside sgt-mines, in CPU time on one core."""

import os
import resource
import shutil
import subprocess
import sys

GOAL = 5
SKIPPED = 77
BOARDS = [(30, 16, 99, 500), (30, 16, 170, 100), (100, 100, 2000, 10)]


def cpu_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_each(command, count):
    """Return the milliseconds for each board, start-up included."""
    before = cpu_time()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return 1000 * (cpu_time() - before) / count


def main(cli):
    path = os.pathsep.join([*os.get_exec_path(), "/usr/games"])
    peer = shutil.which("sgt-mines", path=path)
    if peer is None:
        print("sgt-mines is not installed")
        return SKIPPED

    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for width, height, mines, count in BOARDS:
        ours = time_each(
            [cli, "new", "--mode", "no-guess", "--seed", "1",
             "--size", f"{width}x{height}",
             "--mines", str(mines), "--count", str(count),
             "--at", f"{width // 2},{height // 2}"], count)
        theirs = time_each(
            [peer, "--generate", str(count), f"{width}x{height}n{mines}"],
            count)
        print(f"{width}x{height}/{mines}: Saper {ours:.2f} ms, "
              f"sgt-mines {theirs:.2f} ms, {theirs / ours:.1f} times as fast "
              f"(goal {GOAL})", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
