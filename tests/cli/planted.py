"""Writes games of a made-up player, who hesitates at 1-2-1 for as long as a test asks."""

import math
import random
import uuid

WALLS = 8
# An opening ends at each wall in 1-2-1. Behind the wall, single numbers lead to the next opening.
ROWS = ["...", "..."] + ["*.*", "...", "...", "..."] * WALLS
DAY = 86400000


def write_game(path, number, delay=0, wasted=0, player="Ann Lee", rows=ROWS):
    """Returns the game's milliseconds. It begins on the day `number`, and clicks an open cell
    `wasted` times behind each wall."""
    chance = random.Random(number)
    clock, place, moves = 0, (1, 0), ["0 open 1 0"]

    def click(cell, extra=0):
        nonlocal clock, place
        clock += round(200 + 40 * math.dist(place, cell) + chance.uniform(-40, 40) + extra)
        place = cell
        moves.append(f"{clock} open {cell[0]} {cell[1]}")

    walls = [y for y, row in enumerate(rows) if "*" in row]
    for y in walls:
        click((1, y), delay)
        for x in chance.sample(range(3), 3):
            click((x, y + 1))
        for _ in range(wasted):
            click(place)
        click((chance.randrange(3), y + 2))

    path.write_text("\n".join([
        "saper-game 1", f"id {uuid.UUID(int=chance.getrandbits(128), version=4)}",
        f"size 3 {len(rows)}", f"mines {2 * len(walls)}", "mode classic", "first-click safe",
        "question-marks on", "seed 0", f"started {1600000000000 + number * DAY}",
        f"clock {clock}", "first-ending won", f"player {player}", "layout", *rows,
        "moves", *moves, "end", ""]))
    return clock


def write_games(folder, delays, **habits):
    """Writes a game for each delay, and returns their paths, the oldest first."""
    folder.mkdir()
    paths = [folder / f"{number}.saper" for number in range(len(delays))]
    for number, path in enumerate(paths):
        write_game(path, number, delays[number], **habits)
    return paths
