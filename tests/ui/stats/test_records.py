"""Records: their page, the line after a win, and the command."""

import json
import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from harness import SAPER, WON, WindowTest, main

# Opening both ends wins, unless the mine is at one.
STRIP = ["--size", "30x1", "--mines", "1"]


class Records(WindowTest):
    def win(self, rule):
        """Win a ranked game on a custom board, in two clicks or more."""
        while True:
            self.launch(*STRIP, "--first-click", rule)
            self.click(0, 0)
            self.wait(lambda: self.cells()[0, 0][0] != "#", "the first cell")
            if self.cells()[29, 0][0] == "#":
                self.click(29, 0)
                self.expect_status(WON)
                line = self.find(re.compile(".*(best|records).*"), "label")
                if "does not count" not in line.name:
                    return line.name
            self.find(re.compile(".*does not count.*"))

    def change(self, assignments):
        path = Path(self.home["XDG_DATA_HOME"], "saper/history.sqlite")
        with closing(sqlite3.connect(path)) as history, history:
            history.execute(f"UPDATE games SET {assignments}")

    def title(self):
        return self.desktop.active_window("getwindowname")

    def records(self, *options):
        return subprocess.check_output(
            [SAPER + "-cli", "history", "--records", *options], text=True,
            env={**self.home, "LC_ALL": "C.UTF-8"})

    def test_rules_keep_their_own_records(self):
        self.assertEqual(self.records("--json"), "")
        self.assertEqual(
            self.win("safe"),
            "A new personal best! New records: time, 3BV/s, efficiency, time "
            "for 3BV 2. No-flag records: time, 3BV/s, efficiency.")

        self.change("time_ms = 1, speed = 0.001, no_flag = 0, imported = 1")
        self.assertRegex(
            self.win("safe"),
            r"^\S+ s behind your best, 0:00.001. New records: 3BV/s. "
            r"No-flag records: time, 3BV/s, efficiency.$")
        self.assertRegex(self.win("opening"),
                         "^Your first ranked win under these rules! ")

        records = list(map(json.loads, self.records("--json").splitlines()))
        self.assertEqual([record["first_click"] for record in records],
                         ["opening"] * 6 + ["safe"] * 6)
        self.assertEqual(
            [records[6][key]
             for key in ("width", "figure", "no_flag", "value", "imported")],
            [30, "time_ms", False, 1, True])
        self.assertRegex(self.records(), r"30x1/1, classic, first-click safe\n"
                                         r" +0.001 .* Imported game\n")

    def test_a_record_opens_its_replay(self):
        self.win("safe")
        self.change("time_ms = 1230, imported = 1")
        self.key("ctrl+t")
        self.window = self.find("Statistics", "frame")
        self.click_box(self.find("Records", "radio button").box)
        self.find("First click is safe")
        name = re.compile("3BV 2 · Replay 0:01.230 of .* · Imported game")
        self.find(name)
        self.find("All of these games are imported.")
        self.wait(lambda: name.fullmatch(str(self.focus())) or self.key("Tab"),
                  "the table")
        self.key("space")
        self.expect(lambda: len(self.app.children), 3)
        self.wait(lambda: self.title() not in (None, "Statistics"), "a replay")
        self.key("ctrl+w")
        self.expect(self.title, "Statistics")
        self.key("Escape")
        self.expect(lambda: len(self.app.children), 1)


if __name__ == "__main__":
    main()
