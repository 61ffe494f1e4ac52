"""The Imported page: players, their games, and whose they are."""

import csv
import os
import subprocess
import uuid
from pathlib import Path

from accessible import SENSITIVE
from harness import SAPER, WindowTest, layout, main

ODD = "<b>%s' & Żaba"
PLAYERS = ["Ann Lee"] * 3 + ["ann_lee99"] * 2 + [ODD, ""]
GAME = """saper-game 1
id {id}
size 4 3
mines 1
mode classic
first-click safe
question-marks on
seed 0
started {started}
clock 0
aid seen
first-ending won
player {player}
layout
*...
....
....
moves
0 open 3 2
end
"""


class Players(WindowTest):
    def history(self, *options):
        return subprocess.run(
            [SAPER + "-cli", "history", *options], check=True, text=True,
            env={**os.environ, **self.home}, stdout=subprocess.PIPE).stdout

    def count_own(self):
        return len(list(csv.DictReader(self.history("--csv").splitlines())))

    def open_page(self):
        folder = Path(self.home["HOME"], "replays")
        folder.mkdir()
        for i, player in enumerate(PLAYERS):
            (folder / str(i)).write_text(GAME.format(
                id=uuid.uuid4(), started=1600000000000 + i, player=player),
                encoding="utf-8")
        self.history("--import", folder)
        self.launch(*layout("*... .... ...."))
        self.key("ctrl+t")
        tab = self.find("Imported", "radio button")
        self.addCleanup(self.close_statistics)
        self.wait(lambda: tab.has(SENSITIVE), "the pages")
        tab.activate()
        self.find("Tick every spelling of your name.")

    def close_statistics(self):
        self.key("ctrl+w")
        self.wait(lambda: self.desktop.active_window("getwindowname")
                  not in (None, "Statistics"), "the game's window")

    def texts(self, table):
        return [node.name for node in self.find(table, "table").children
                if node.role == "table cell" and node.name]

    def expect_games(self, count):
        self.expect(lambda: self.texts("Imported Games").count("Won"), count)

    def cell(self, name):
        return next(node for node in self.find("Players", "table").children
                    if node.name == name)

    def tick(self, name):
        table, cell = self.find("Players", "table").box, self.cell(name).box
        self.click_box(cell._replace(x=table.x, width=cell.x - table.x))

    def test_games_by_player(self):
        self.open_page()
        self.assertEqual(self.texts("Players"), [
            "All Players", "7", "Ann Lee", "3", "ann_lee99", "2",
            "No Name", "1", ODD, "1"])
        self.expect_games(7)
        for name, count in (ODD, 1), ("Ann Lee", 3), ("No Name", 1):
            self.click_box(self.cell(name).box)
            self.expect_games(count)

        self.click_box(self.find("Won", "table cell").box, times=2)
        self.wait(lambda: "4×3/1" in (
            self.desktop.active_window("getwindowname") or ""), "the replay")
        self.key("ctrl+w")
        self.expect(lambda: self.desktop.active_window("getwindowname"),
                    "Statistics")

    def test_claim_and_take_back(self):
        self.open_page()
        self.assertFalse(self.find("These Are Mine").has(SENSITIVE))
        self.tick("Ann Lee")
        self.tick(ODD)
        self.find("2 names are ticked.")
        self.assertFalse(self.find("Not Mine").has(SENSITIVE))
        self.find("These Are Mine").activate()
        self.find("4 imported games count as yours.", "label")
        self.assertEqual(self.texts("Players").count("Mine"), 2)
        self.assertEqual(self.count_own(), 4)

        self.tick("Ann Lee")
        self.find("1 name is ticked.")
        self.find("Not Mine").activate()
        self.find("1 imported game counts as yours.", "label")
        self.assertEqual(self.count_own(), 1)

    def test_search_and_keyboard(self):
        self.open_page()
        self.click_box(self.find("Search Players").box)
        self.desktop.xdotool("type", "LEE")
        self.expect(lambda: self.texts("Players")[2::2],
                    ["Ann Lee", "ann_lee99"])
        self.key("shift+Tab", "space")
        self.find("2 names are ticked.")

        # The names that a search hides keep their ticks.
        self.key("Tab")
        self.desktop.xdotool("type", "zaba")
        self.expect(lambda: self.texts("Players")[2::2], [ODD])
        self.key("Tab", "Down", "space")
        self.find("3 names are ticked.")
        self.key("Tab", "space")
        self.find("6 imported games count as yours.", "label")
        self.assertEqual(self.count_own(), 6)


if __name__ == "__main__":
    main()
