"""The overview: restarts, today's play, claimed games and the plots."""

import os
import re
import subprocess
import time
import uuid
from datetime import datetime
from pathlib import Path

from accessible import FOCUSED
from harness import SAPER, WON, WindowTest, layout, main

BOARD = layout("*... .... ....")
TIME_PLOT = "Plot of the time of each win"
GAME = """saper-game 1
id {id}
size 4 3
mines 1
mode classic
first-click safe
question-marks on
seed 1
started {started}
clock 2000
first-ending won
player Ann
layout
*...
....
....
moves
0 open 1 0
2000 open 3 2
end
"""


class Overview(WindowTest):
    def cli(self, *arguments):
        subprocess.run([f"{SAPER}-cli", *map(str, arguments)], check=True,
                       env={**os.environ, **self.home}, capture_output=True)

    def claim(self, *years):
        """Import and claim a win from the middle of each of the years."""
        folder = Path(self.home["HOME"], "replays")
        folder.mkdir()
        for year in years:
            (folder / f"{year}.saper").write_text(GAME.format(
                id=uuid.uuid4(),
                started=int(datetime(year, 7, 1).timestamp()) * 1000))
        self.cli("history", "--import", folder)
        self.cli("history", "--claim", "Ann")

    def title(self):
        return self.desktop.active_window("getwindowname")

    def open_statistics(self):
        self.key("ctrl+t")
        self.expect(self.title, "Statistics")
        self.addCleanup(self.close_window, "Statistics")

    def close_window(self, title):
        self.key("alt+F4")
        self.wait(lambda: self.title() not in (None, title), "another window")

    def expect_replay_of(self, year):
        self.wait(lambda: str(year) in (self.title() or ""), "the replay")
        self.close_window(self.title())
        self.expect(self.title, "Statistics")

    def test_restarts_and_today(self):
        self.claim(2015, 2016)
        self.launch(*BOARD)
        self.click(1, 0)
        self.key("ctrl+n")
        self.launch(*BOARD)
        self.click(3, 2)
        self.expect_status(WON)
        self.open_statistics()
        for name in ("Games: 2", "Wins: 1", "Win rate: 50%",
                     "Without restarts: 100%"):
            self.find(f"30 Days, {name}")
        self.find(re.compile(".* within 5 s: 1. .* your 2 imported games."))

    def test_keys_open_a_point(self):
        self.claim(2015, 2018, 2021)
        self.launch(*BOARD)
        self.open_statistics()
        self.find(re.compile("You have not played .* 3 imported games."))
        plot = self.find(TIME_PLOT, "chart")
        self.wait(lambda: plot.has(FOCUSED) or self.key("Tab")
                  or time.sleep(0.2), "the plot's focus")
        for keys, year in ((["Return"], 2021), (["Left", "space"], 2018),
                           (["Home", "Left", "Return"], 2015)):
            self.key(*keys)
            self.expect_replay_of(year)

    def test_click_opens_a_point(self):
        self.claim(2015, 2021)
        self.launch(*BOARD)
        self.open_statistics()
        box = self.find(TIME_PLOT, "chart").box
        # Equal times lie on the axis of dates, and the latest at its end.
        self.desktop.xdotool("mousemove", box.x + box.width - 20,
                             box.y + box.height - 24, "click", 1)
        self.expect_replay_of(2021)


if __name__ == "__main__":
    main()
