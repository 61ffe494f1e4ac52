"""Times the no-guess dealer beside sgt-mines, in CPU time on one core, and
compares how much the mines of crowded boards clump."""

import os
import resource
import shutil
import subprocess
import sys

SKIPPED = 77
# Width, height, mines, how many boards, and the goal for the ratio.
ORDINARY = [(30, 16, 99, 500, 5), (30, 16, 170, 100, 5),
            (100, 100, 2000, 10, 5)]
CROWDED = [(16, 16, 130, 50, 1), (16, 16, 150, 50, 1), (16, 16, 200, 50, 1),
           (30, 16, 300, 20, 1)]


def cpu_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(*command):
    return subprocess.check_output(command, text=True).split()


def time_each(command, count):
    """Return the milliseconds for each board, start-up included, and the
    lines that were printed."""
    before = cpu_time()
    lines = run(*command)
    return 1000 * (cpu_time() - before) / count, lines


def measure_clumps(rows, height):
    """Return, as text, the share of mines that no number touches and the mean
    side of a board's largest square of mines."""
    buried = mines = sides = 0
    for top in range(0, len(rows), height):
        board = rows[top:top + height]
        squares = {}
        for y, row in enumerate(board):
            for x in (x for x, cell in enumerate(row) if cell == "*"):
                mines += 1
                buried += not any("." in near[max(x - 1, 0):x + 2]
                                  for near in board[max(y - 1, 0):y + 2])
                squares[x, y] = 1 + min(
                    squares.get(cell, 0)
                    for cell in [(x - 1, y), (x, y - 1), (x - 1, y - 1)])
        sides += max(squares.values())
    return (f"{buried / mines:.1%} buried, "
            f"largest square {sides * height / len(rows):.1f}")


def main(cli):
    path = os.pathsep.join([*os.get_exec_path(), "/usr/games"])
    peer = shutil.which("sgt-mines", path=path)
    if peer is None:
        print("sgt-mines is not installed")
        return SKIPPED

    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for board in ORDINARY + CROWDED:
        width, height, mines, count, goal = board
        new = [cli, "new", "--seed", "1", "--size", f"{width}x{height}",
               "--mines", str(mines), "--count", str(count),
               "--at", f"{width // 2},{height // 2}"]
        ours, rows = time_each([*new, "--mode", "no-guess"], count)
        theirs, ids = time_each(
            [peer, "--generate", str(count), f"{width}x{height}n{mines}"],
            count)
        print(f"{width}x{height}/{mines}: Saper {ours:.2f} ms, "
              f"sgt-mines {theirs:.2f} ms, {theirs / ours:.1f} times as fast "
              f"(goal {goal})", flush=True)
        if board in CROWDED:
            peer_rows = [row for game in ids
                         for row in run(cli, "new", "--board", game)]
            for name, dealt in (("at random", run(*new)), ("Saper", rows),
                                ("sgt-mines", peer_rows)):
                print(f"  {name}: {measure_clumps(dealt, height)}")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
