"""The filter and the columns of the list of games."""

import re
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from harness import LOST, WON, WindowTest, layout, main

# A click on the last cell wins, and one on the first loses.
BOARD = layout("*... .... ....")


class GameList(WindowTest):
    def open_list(self, *endings, sql=None):
        for ending in endings:
            self.launch(*BOARD)
            self.click(*((3, 2) if ending == WON else (0, 0)))
            self.expect_status(ending)
        self.quit()
        if sql:
            path = Path(self.home["XDG_DATA_HOME"], "saper/history.sqlite")
            with closing(sqlite3.connect(path)) as database:
                database.executescript(sql)
        self.addCleanup(self.close_list)
        self.show_list()

    def show_list(self):
        self.launch(*BOARD)
        self.key("ctrl+t")
        self.find(re.compile("Wins|You have not played this board.*"), "label")
        self.find("Games", "radio button").activate()
        self.table = self.find("Games", "table")

    def close_list(self):
        self.key("ctrl+w")
        self.wait(lambda: self.desktop.active_window("getwindowname")
                  not in (None, "Statistics"), "the game's window")

    def expect_cells(self, kinds, expected):
        self.expect(lambda: [node.name for node in self.table.children
                             if node.name in kinds], expected)

    def expect_results(self, *results):
        self.expect_cells(("Won", "Lost"), list(results))

    def sort(self, title):
        self.click_box(self.find(title, "table column header").box)

    def choose(self, caption, row):
        """Choose by the keyboard in the list under a caption."""
        box = self.find(caption, "label").box
        self.desktop.xdotool("mousemove", box.x + 10, box.y + 2 * box.height,
                             "click", 1)
        self.key("Home", *["Down"] * row, "Return")

    def test_figure_shows_wins_unless_told_otherwise(self):
        self.open_list(LOST, WON)
        self.expect_results("Won", "Lost")
        self.sort("Time")
        self.expect_results("Won")
        self.find("Won", "combo box")
        self.find(re.compile("Sorting by a figure shows only wins.*"), "label")
        self.sort("Date")
        self.expect_results("Won", "Lost")
        self.sort("Efficiency")
        self.expect_results("Won")
        self.choose("Result", 0)
        self.expect_results("Won", "Lost")
        self.sort("Efficiency")
        self.expect_results("Lost", "Won")

    def test_empty_list_says_why(self):
        self.open_list(WON)
        self.choose("Result", 2)
        self.choose("No flags", 1)
        self.find("No game passes this filter:\nResult: Lost\nNo flags: Yes")
        self.find("Show All Games").activate()
        self.expect_results("Won")

    def test_dates(self):
        day = int(datetime(2020, 2, 29, 12).timestamp() * 1000)
        self.open_list(
            LOST, WON, sql=f"UPDATE games SET started = {day} WHERE game = 1")
        self.choose("Date", 2)
        self.expect_results("Won")
        self.choose("Date", 5)
        self.expect_results("Won", "Lost")
        self.find("Last day", "label")
        self.key("Tab", "Tab")
        for text, results in (("2020-02", ["Lost"]), ("2020-02-28", []),
                              ("2020", ["Lost"]),
                              ("2020-02-30", ["Won", "Lost"])):
            self.key("ctrl+a")
            self.desktop.xdotool("type", text)
            self.expect_results(*results)
        self.find(re.compile("Write a date as .*"), "label")

    def test_claimed_games_alone_are_listed_and_marked(self):
        self.open_list(WON, sql="UPDATE games SET imported = 1;"
                       " UPDATE categories SET played = 0, won = 0")
        self.expect_cells(("Imported", "Played here"), ["Imported"])
        self.choose("Origin", 2)
        self.expect_results()

    def test_picked_figure_is_a_column(self):
        self.open_list(LOST, WON)
        self.find("Columns").activate()
        self.find("RQP", "check box").activate()
        self.key("Escape")
        self.sort("RQP")
        self.expect_results("Won")
        self.find("Columns").activate()
        self.find("RQP", "check box").activate()
        self.key("Escape")
        self.expect_results("Won", "Lost")

    def test_picked_columns_are_kept(self):
        def columns():
            return [node.name for node in self.table.children
                    if node.role == "table column header"]

        self.open_list(WON)
        self.assertIn("Clicks", before := columns())
        self.find("Columns").activate()
        for name in "RQP", "Clicks":
            self.find(name, "check box").activate()
        self.expect(lambda: {*columns()} ^ {*before}, {"RQP", "Clicks"})
        picked = columns()
        self.key("Escape")
        self.close_list()
        self.show_list()
        self.expect(columns, picked)


if __name__ == "__main__":
    main()
