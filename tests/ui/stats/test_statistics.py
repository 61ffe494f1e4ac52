"""The statistics window, on games that were really played."""

import csv
import gzip
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from accessible import SENSITIVE
from harness import LOST, WON, WindowTest, layout, main

# A click on the last cell wins, and one on the first loses.
BOARD = layout("*... .... ....")


class Statistics(WindowTest):
    @property
    def history(self):
        return Path(self.home["XDG_DATA_HOME"], "saper/history.sqlite")

    def play(self, *endings):
        for ending in endings:
            self.launch(*BOARD)
            self.click(*((3, 2) if ending == WON else (0, 0)))
            self.expect_status(ending)
        self.quit()

    def open_statistics(self, board=BOARD):
        self.launch(*board)
        self.key("ctrl+t")
        self.expect_title("Statistics")
        self.addCleanup(self.close_statistics)

    def close_statistics(self):
        if self.desktop.active_window("getwindowname") == "Statistics":
            self.key("Escape")
            self.wait(lambda: self.desktop.active_window("getwindowname")
                      not in (None, "Statistics"), "the game's window")

    def expect_title(self, title):
        self.expect(lambda: self.desktop.active_window("getwindowname"), title)

    def figure(self, caption):
        """Return the text that stands above a caption."""
        box = self.find(caption, "label").box
        above = (box.centre[0], box.centre[1] - box.height * 3 // 2)
        return next(
            node.name for node in self.app.children[-1].showing()
            if node.role == "label"
            and 0 <= above[0] - node.box.x < node.box.width
            and 0 <= above[1] - node.box.y < node.box.height)

    def run_job(self, title, path, chooser=None, then="Statistics"):
        self.find("History Menu").activate()
        self.find(title + "…").activate()
        self.expect_title(chooser or title)
        self.key("ctrl+l", "ctrl+a")
        self.desktop.xdotool("type", path)
        # The chooser takes a typed name only once it has looked it up.
        accept = self.find(re.compile("Open|Save|Select"), "push button")
        self.wait(lambda: accept.has(SENSITIVE), "the chooser")
        self.click_box(accept.box)
        self.expect_title(then)

    def test_without_games(self):
        self.open_statistics()
        self.find("No Games Yet")
        self.find("4×3/1", "combo box")

    def test_empty_kind_leads_to_the_played_ones(self):
        self.play(WON)
        self.open_statistics(())
        self.find("No Games Yet")
        self.click_box(self.find("Show 4×3/1", "push button").box)
        self.find("4×3/1", "combo box")
        self.expect(lambda: self.figure("Games"), "1")

    def test_totals_and_streaks(self):
        self.play(WON, WON, LOST, WON)
        self.open_statistics()
        self.assertEqual(
            [self.figure(caption) for caption in (
                "Games", "Wins", "Win rate", "Current streak",
                "Longest streak")], ["4", "3", "75%", "1", "2"])
        self.find("Plot of the time of each win", "chart")

    def test_list_sorts(self):
        self.play(LOST, WON)
        self.open_statistics()
        self.find("Games", "radio button").activate()
        table = self.find("Games", "table")

        def results():
            return [node.name for node in table.children
                    if node.name in ("Won", "Lost")]

        self.expect(results, ["Won", "Lost"])
        self.click_box(self.find("Date", "table column header").box)
        self.expect(results, ["Lost", "Won"])

    def test_export(self):
        self.play(LOST, WON)
        self.open_statistics()
        path = Path(self.home["HOME"], "games.csv")
        self.run_job("Export CSV", path)
        self.find("The history was exported.")
        rows = csv.DictReader(path.read_text().splitlines())
        self.assertEqual([row["result"] for row in rows], ["lost", "won"])

    def test_backup_restores_elsewhere_once(self):
        self.play(LOST, WON)
        self.open_statistics()
        path = Path(self.home["HOME"], "backup")
        self.run_job("Back Up", path)
        self.find("The history was backed up.")
        self.close_statistics()
        self.home = self.desktop.new_home()
        self.open_statistics()
        self.run_job("Restore", path)
        self.find("2 games were restored.")
        self.run_job("Restore", path)
        self.find("The history already has every game of this backup.")
        self.assertEqual(self.figure("Games"), "2")

    def close_other_window(self):
        self.wait(lambda: self.desktop.active_window("getwindowname")
                  not in (None, "Statistics"), "another window")
        title = self.desktop.active_window("getwindowname")
        self.key("alt+F4")
        self.expect_title("Statistics")
        return title

    def test_import(self):
        self.play(LOST, WON)
        folder = Path(self.home["HOME"], "replays")
        folder.mkdir()
        with closing(sqlite3.connect(self.history)) as database:
            for game, data in database.execute("SELECT * FROM records"):
                (folder / str(game)).write_bytes(gzip.decompress(data))
        (folder / "notes").write_text("")
        self.home = self.desktop.new_home()
        self.open_statistics()
        self.run_job("Import Replays", folder, "Choose a Folder of Replays",
                     then="Import Replays")
        self.find("2 games were imported.\n1 file could not be read:")
        self.find("Files that could not be read")
        self.key("Escape")
        self.find("Imported Games", "table")
        self.click_box(self.find("Won", "table cell").box, times=2)
        self.assertIn("4×3/1", self.close_other_window())
        self.find("Overview", "radio button").activate()
        self.find("No Games Yet")

    def test_missed_deduction_leads_to_its_drill(self):
        board = layout("..*.. ..*.. ..*..")
        self.launch(*board)
        self.click(0, 0)
        self.click(2, 0)
        self.expect_status(LOST)
        self.quit()
        self.open_statistics(board)
        self.find("Losses", "radio button").activate()
        self.find("1 · 100%")
        self.find(re.compile("Drill: .*"), "push button").activate()
        self.assertIn("Learn", self.close_other_window())
        with closing(sqlite3.connect(self.history)) as database:
            self.assertEqual(
                database.execute("SELECT verdict, lesson FROM games")
                .fetchall(), [("slip", "all-mines")])

    def test_estimated_cause_says_so(self):
        self.play(LOST)
        with closing(sqlite3.connect(self.history)) as database, database:
            database.execute(
                "UPDATE games SET verdict = '~forced-guess', lesson = ''")
        self.open_statistics()
        self.find("Losses", "radio button").activate()
        self.find("~1 · 100%")
        self.find(re.compile(".* For 1 loss this is only an estimate."))

    def test_damaged_history_is_salvaged(self):
        self.play(LOST, WON)
        self.history.write_bytes(
            bytes(4096) + self.history.read_bytes()[4096:])
        self.open_statistics()
        self.find(re.compile(".*damaged-1. 2 games were salvaged."), "label")
        self.assertEqual(self.figure("Games"), "2")

    def test_list_follows_a_change_that_keeps_the_totals(self):
        self.play(LOST)
        self.open_statistics()
        self.find("Games", "radio button").activate()
        self.find("Lost", "table cell")
        with closing(sqlite3.connect(self.history)) as database:
            database.executescript(
                "UPDATE games SET result = 0; UPDATE changes SET stamp = 1")
        self.find("History Menu").activate()
        self.find("Restore…").activate()
        self.expect_title("Restore")
        self.key("Escape")
        self.expect_title("Statistics")
        self.find("Abandoned", "table cell")

    def test_history_of_a_later_version(self):
        self.play(WON)
        with closing(sqlite3.connect(self.history)) as database:
            database.execute("PRAGMA user_version = 999")
        self.open_statistics()
        self.find("The history could not be read.")
        self.find(re.compile(".*version.*"), "label")


if __name__ == "__main__":
    main()
