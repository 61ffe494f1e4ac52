"""Asks saper-cli, whose path is the first argument, about positions."""

import json
import pathlib
import subprocess
import sys
import tempfile
import unittest

PROGRAM = pathlib.Path(sys.argv.pop(1)).resolve()
WALL = "3x2x2\nHHH\n121\n"
FLAGGED = "4x1x2\nF1HH\n"
# The safest cells, at 40%, win less often than the last column, at 50%.
TEMPTING = "4x2x3\nH2HH\nHHHH\n"
IMPOSSIBLE = "3x1x1\n1H0\n"


def scattered(side):
    """Returns a position whose numbers make one region too wide to count."""
    rows = ["".join("2" if x % 2 and y % 2 else "H" for x in range(side))
            for y in range(side)]
    return f"{side}x{side}x{side * side // 5}\n" + "\n".join(rows)


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def run_cli(self, *arguments, text=""):
        done = subprocess.run([PROGRAM, *arguments], input=text, cwd=self.folder,
                              capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout, done.stderr

    def ask(self, command, position, *options):
        status, output, errors = self.run_cli(command, "-", *options, text=position)
        self.assertEqual((status, errors), (0, ""))
        return json.loads(output) if "--json" in options else output


class Odds(Case):
    def test_json(self):
        self.assertEqual(self.ask("odds", WALL, "--json"),
                         {"file": "-", "exact": True, "odds": [[1, 0, 1], [None] * 3]})

    def test_flags_are_opinions_unless_trusted(self):
        self.assertEqual(self.ask("odds", FLAGGED, "--json")["odds"], [[0.5, None, 0.5, 1]])
        self.assertEqual(self.ask("odds", FLAGGED, "--json", "--trust-flags")["odds"],
                         [[1, None, 0, 1]])

    def test_table(self):
        self.assertEqual(self.ask("odds", "6x1x2\nH1HHH0\n").splitlines()[:2],
                         ["     1   2   3   4   5   6",
                          "1| 50%   1 50%   *   S   ."])

    def test_chance_of_winning(self):
        self.assertEqual(self.ask("odds", TEMPTING, "--win", "--json")["win"],
                         [[0.2, None, 0.2, 0.25], [0.2, 0.15, 0.2, 0.25]])
        self.assertEqual(self.ask("hint", TEMPTING, "--json")["cell"], [3, 0])
        self.assertEqual(self.ask("odds", TEMPTING, "--win").splitlines()[-3:-1],
                         ["1|   20.0%       2   20.0% [25.0%]",
                          "2|   20.0%   15.0%   20.0% [25.0%]"])
        self.assertEqual(self.ask("odds", FLAGGED, "--win", "--json", "--trust-flags")["win"],
                         [[0, None, 1, 0]])

    def test_no_chance_of_winning_without_a_whole_search(self):
        blank = "9x9x10\n" + "HHHHHHHHH\n" * 9
        self.assertIsNone(self.ask("odds", blank, "--win", "--json")["win"])
        self.assertIn("The chance of winning is not known", self.ask("odds", blank, "--win"))

    def test_rounding_never_looks_certain(self):
        for mines, shown in (1, "<1%"), (299, ">99"):
            self.assertEqual(self.ask("odds", f"300x1x{mines}\n" + "H" * 300).count(shown), 300)

    def test_past_the_budget(self):
        self.assertFalse(self.ask("odds", scattered(81), "--json")["exact"])
        self.assertIn("too hard to count exactly", self.ask("odds", scattered(81)))

    def test_saved_game(self):
        self.run_cli("play", "--size", "4x2", "--mines-at", "3,0", "--save", "a.saper",
                     text="open 0 0\n")
        answer = self.ask("odds", (self.folder / "a.saper").read_text(), "--json")
        self.assertEqual(answer["odds"], [[None, None, None, 0.5]] * 2)


class Hints(Case):
    def test_json_and_text_agree(self):
        hint = self.ask("hint", "4x1x1\nHHH0\n", "--json")
        self.assertEqual(self.ask("hint", "4x1x1\nHHH0\n"), hint.pop("text") + "\n")
        self.assertEqual([step["safe"] for step in hint.pop("steps")], [[[2, 0]]])
        self.assertEqual(hint, {"file": "-", "kind": "safe", "cell": [2, 0], "because": [[3, 0]],
                                "uses_mine_count": False, "odds": 0, "exact": True})

    def test_a_chain_is_walked_in_coordinates(self):
        position = "5x2x3\n1H3H1\nHHHHH\n"
        hint = self.ask("hint", position, "--json")
        first, last = hint["steps"]
        self.assertEqual(self.ask("hint", position).splitlines(),
                         [hint["text"], "  1. " + first["text"], "  2. " + last["text"]])
        self.assertIn("The 3 at row 1, column 3 still needs 3 mines.", first["text"])
        self.assertEqual(first["groups"][-1],
                         {"cells": [[1, 0], [1, 1], [2, 1]], "least": 2, "most": 3})
        self.assertEqual((first["safe"], last["from"], last["safe"]), ([], [0], [hint["cell"]]))

    def test_mine_that_needs_the_count(self):
        hint = self.ask("hint", "1x4x2\nF\n1\nH\nH\n", "--json")
        self.assertEqual((hint["kind"], hint["cell"], hint["odds"], hint["uses_mine_count"]),
                         ("mine", [0, 3], 1, True))
        self.assertEqual([step["kind"] for step in hint["steps"]], ["tally", "count"])

    def test_guess_unless_flags_are_trusted(self):
        position = "3x1x1\nF1H\n"
        hint = self.ask("hint", position, "--json")
        self.assertEqual((hint["kind"], hint["odds"], hint["because"]), ("guess", 0.5, []))
        hint = self.ask("hint", position, "--json", "--trust-flags")
        self.assertEqual((hint["kind"], hint["cell"]), ("safe", [2, 0]))

    def test_finished_game(self):
        status, output, errors = self.run_cli("hint", "-", text="2x1x1\n1F\n")
        self.assertEqual((status, output), (1, ""))
        self.assertIn("standard input: ", errors)


class Files(Case):
    COMMANDS = ["odds", "hint"]

    def test_bad_files_are_reported_and_the_rest_answered(self):
        files = {"żółty 1.mine": WALL, "short.mine": "3x2x1\nHHH\nHH\n",
                 "wrong.mine": IMPOSSIBLE, "-last": FLAGGED}
        for name, text in files.items():
            (self.folder / name).write_text(text)
        for command in self.COMMANDS:
            status, output, errors = self.run_cli(command, "--json", "absent", "--", *files)
            self.assertEqual(status, 1)
            self.assertEqual([json.loads(line)["file"] for line in output.splitlines()],
                             ["żółty 1.mine", "-last"])
            self.assertRegex(errors,
                             r"\A.*absent.*\n.*short.mine: line 3: .*\n.*wrong.mine: .*\n\Z")

    def test_text_names_each_of_many_files(self):
        (self.folder / "a").write_text(WALL)
        for command in self.COMMANDS:
            alone = self.ask(command, WALL)
            self.assertEqual(self.run_cli(command, "a", "a"), (0, f"a:\n{alone}\na:\n{alone}", ""))

    def test_empty_input(self):
        for command in self.COMMANDS:
            self.assertEqual(self.run_cli(command, "-"),
                             (1, "", f"saper-cli {command}: standard input: the file is empty\n"))

    def test_bad_options(self):
        for command in self.COMMANDS:
            for arguments, cause in ([], "a file is missing"), (["--trust", "-"], "“--trust”"):
                status, output, errors = self.run_cli(command, *arguments)
                self.assertEqual((status, output), (2, ""))
                self.assertIn(cause, errors)


class Autoplay(Case):
    def test_keeps_the_games_that_it_counts(self):
        status, output, errors = self.run_cli(
            "autoplay", "--games", "20", "--level", "expert", "--seed", "1",
            "--keep", "games", "--json")
        self.assertEqual((status, errors), (0, ""))
        score = json.loads(output)
        self.assertEqual(score["games"], 20)
        self.assertEqual(len(list(self.folder.glob("games/*"))), 20)
        self.assertEqual(len(list(self.folder.glob("games/*-won.saper"))),
                         score["wins"])

    def test_refuses_no_games(self):
        status, _, errors = self.run_cli("autoplay", "--games", "0")
        self.assertEqual(status, 2)
        self.assertIn("from 1 to", errors)


if __name__ == "__main__":
    unittest.main()
