"""A history with one imported win, which is ranked once it is claimed."""

import subprocess
import uuid
from pathlib import Path

from harness import SAPER, layout

PLAYER = "Ann Lee"
MINES = "..*.. ..*.. ..*.."
BOARD = layout(MINES)
WIN = ["saper-game 1", f"id {uuid.uuid4()}", "size 5 3", "mines 3",
       "mode classic", "first-click safe", "question-marks on", "seed 0",
       "started 1600000000000", "clock 1500", "aid seen", "first-ending won",
       f"player {PLAYER}", "layout", *MINES.split(),
       "moves", "0 open 0 0", "1500 open 4 0", "end", ""]


def history(home, *options):
    subprocess.run([SAPER + "-cli", "history", *options], env=home,
                   check=True, stdout=subprocess.DEVNULL)


def import_win(home, claimed=False):
    folder = Path(home["HOME"], "archive")
    folder.mkdir()
    (folder / "win.saper").write_text("\n".join(WIN))
    history(home, "--import", folder)
    if claimed:
        history(home, "--claim", PLAYER)
