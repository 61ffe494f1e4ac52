"""Modes and share codes in saper-cli, whose path is the first argument."""

import json
import os
import random
import tempfile
import unittest

from test_cli import run

EXPERT = ["--level", "expert", "--seed", "7"]
CROWDED = ["--size", "2x2", "--mines", "1", "--mode", "no-guess"]


class Modes(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = os.path.join(folder.name, "game.saper")

    def ask(self, *arguments, moves=""):
        status, output, errors = run(*arguments, "--json", moves=moves)
        self.assertEqual((status, errors), (0, ""))
        return [json.loads(line) for line in output.splitlines()]

    def test_boards_come_in_the_order_of_their_seeds(self):
        for mode, count in ("classic", 1500), ("no-guess", 100):
            new = ["new", "--level", "expert", "--mode", mode, "--at", "3,3"]
            boards = self.ask(*new, "--seed", "0", "--count", str(count))
            self.assertEqual(len(boards), count)
            for seed in 0, 9, count // 2, count - 1:
                self.assertEqual(self.ask(*new, "--seed", str(seed)),
                                 [boards[seed]])

    def test_code_gives_the_board_back(self):
        for mode in "classic", "no-guess", "fair":
            new = ["new", *EXPERT, "--mode", mode, "--at", "4,5"]
            [board] = self.ask(*new)
            self.assertEqual(run(*new, "--code")[1], board["code"] + "\n")
            self.assertEqual(self.ask("new", "--board", board["code"].lower()),
                             [board])

    def test_shared_board_shows_its_start_and_can_be_won(self):
        [board] = self.ask("new", *EXPERT, "--grade", "hard", "--at", "4,5")
        shared = ["--board", board["code"]]
        before, after = self.ask("play", *shared, moves="open 4 5\n")
        self.assertEqual(before["start"], [4, 5])
        self.assertNotIn("start", after)
        self.assertIn("start: 4,5", run("play", *shared, "--ascii")[1])
        self.assertIn("open 4 5", run("play", *shared)[1])
        [score] = self.ask("autoplay", *shared, "--games", "1")
        self.assertEqual(score["wins"], 1)

    def test_saved_game_is_a_board(self):
        options = [*EXPERT, "--grade", "medium"]
        self.ask("play", *options, "--save", self.path, moves="open 4 5\n")
        self.assertEqual(self.ask("new", "--board", self.path),
                         self.ask("new", *options, "--at", "4,5"))

    def test_bad_boards(self):
        self.ask("play", "--save", self.path)
        for board, expected, cause in (
                (self.path, 1, "where the mines are"),
                (self.path + "x", 1, "game.saperx"),
                ("1A01G-0H2R4-BE5", 2, "mistyped")):
            status, output, errors = run("new", "--board", board)
            self.assertEqual((status, output), (expected, ""))
            self.assertIn(cause, errors)

    def test_solver_always_wins(self):
        for mode in (["--mode", "fair"], ["--mode", "no-guess"],
                     ["--grade", "easy"], ["--grade", "hard"]):
            [score] = self.ask("autoplay", *EXPERT, *mode, "--games", "20")
            self.assertEqual(score["wins"], 20)

    def test_impossible_board_suggests_a_count(self):
        for command, n_boards in ((["new", "--at", "0,0", "--count", "9"], 0),
                                  (["play"], 1), (["autoplay"], 0)):
            status, output, errors = run(*command, *CROWDED, "--json",
                                         moves="open 0 0\nopen 1 1\n")
            self.assertEqual((status, output.count("\n")), (1, n_boards))
            self.assertEqual(errors.count("It works with 0 mines"), 1)

    def test_fair_chord_is_one_guess(self):
        fair = ["--mode", "fair", "--size", "4x3", "--mines", "3",
                "--first-click", "safe", "--save", self.path]
        for seed in range(32):
            self.ask("play", *fair, "--seed", str(seed),
                     moves="open 0 0\nmark 1 1\nchord 0 0\n")
            [review] = self.ask("review", self.path)
            self.assertNotEqual(review["verdict"], "forced-guess")

    def test_review_names_each_estimate(self):
        """A lattice of numbers grows too hard to count."""
        chance = random.Random(0)
        cells = [(x, y) for x in range(21) for y in range(21)]
        lattice = [(x, y) for x, y in cells if x % 2 and y % 2]
        mines = [cell for cell in cells
                 if cell not in lattice and chance.random() < 0.45]
        lattice.sort(key=lambda cell: (cell[0] // 2 + cell[1] // 2) % 2)
        self.ask("play", "--size", "21x21", "--save", self.path, "--mines-at",
                 " ".join(f"{x},{y}" for x, y in mines),
                 moves="".join(f"open {x} {y}\n" for x, y in lattice))
        [review] = self.ask("review", self.path)
        exact = [move["exact"] for move in review["moves"]
                 if move["kind"] != "proven-safe"]
        self.assertEqual(set(exact), {True, False})
        lines = run("review", self.path)[1].splitlines()
        self.assertEqual(["estimated" not in line for line in lines
                          if "risk" in line], exact)
        self.assertTrue(any(line.startswith("Estimated chance")
                            for line in lines))

    def test_no_guess_needs_the_first_click(self):
        status, _, errors = run("new", "--mode", "no-guess",
                                "--first-click", "any")
        self.assertEqual(status, 2)
        self.assertIn("--at", errors)


if __name__ == "__main__":
    unittest.main(verbosity=2)
