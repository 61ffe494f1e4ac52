"""Asks saper-cli, whose path is the first argument, for the fewest clicks, and plays them."""

import json
import pathlib
import subprocess
import sys
import tempfile
import unittest

PROGRAM = pathlib.Path(sys.argv.pop(1)).resolve()
RING = "...\n.*.\n...\n"


class Clicks(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.folder = pathlib.Path(folder.name)
        self.addCleanup(folder.cleanup)

    def saper(self, *arguments, text=None, status=0):
        done = subprocess.run([PROGRAM, *arguments], input=text, cwd=self.folder, text=True,
                              capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def deal(self, *options):
        layout = self.saper("new", "--at", "0,0", "--seed", "1", *options).stdout
        (self.folder / "board.txt").write_text(layout)
        return json.loads(self.saper("clicks", "--json", "board.txt").stdout)

    def assert_wins(self, answer):
        """Each move changes the board, and only the last one ends the game."""
        played = self.saper("play", "--board", "board.txt", "--json",
                            text="\n".join(answer["moves"]) + "\n").stdout.splitlines()
        self.assertEqual([json.loads(line)["state"] for line in played],
                         ["playing"] * answer["fewest"] + ["won"])
        self.assertEqual(len(set(played)), len(played))

    def test_the_levels_are_exact_and_their_lines_win(self):
        for level in "quick", "beginner", "intermediate", "expert":
            answer = self.deal("--level", level)
            self.assertEqual((answer["file"], answer["exact"]), ("board.txt", True))
            self.assert_wins(answer)
        self.assertLess(answer["fewest"], answer["3bv"])

    def test_a_board_past_the_budget_says_so(self):
        answer = self.deal("--size", "200x170", "--mines", "7000")
        self.assertFalse(answer["exact"])
        self.assertLess(answer["fewest"], answer["3bv"])
        self.assertEqual(len(answer["moves"]), answer["fewest"])
        self.assertIn("fewer may do", self.saper("clicks", "board.txt").stdout.splitlines()[0])

    def test_text_is_a_heading_and_the_moves(self):
        heading, *moves = self.saper("clicks", "-", text=RING).stdout.splitlines()
        self.assertEqual(heading, "Fewest clicks: 5 (3BV: 8)")
        self.assertEqual(moves, json.loads(
            self.saper("clicks", "--json", "-", text=RING).stdout)["moves"])

    def test_a_game_is_taken_from_its_start(self):
        self.saper("play", "--size", "3x3", "--mines-at", "1,1", "--save", "a.saper",
                   text="open 0 0\nopen 2 2\n")
        self.assertEqual(json.loads(self.saper("clicks", "--json", "a.saper").stdout)["fewest"], 5)

    def test_cells_given_open_count_too(self):
        self.saper("play", "--size", "3x3", "--mines-at", "1,1", "--save", "a.saper")
        game = (self.folder / "a.saper").read_text().replace("saper-game 1", "saper-game 2")
        game = game.replace("moves\n", "given\n111\n###\n###\nmoves\n")
        result = json.loads(self.saper("clicks", "--json", "-", text=game).stdout)
        self.assertEqual((result["fewest"], result["3bv"]), (5, 8))

    def test_bad_files_are_named_and_passed_over(self):
        (self.folder / "position.mine").write_text("3x2x2\nHHH\n121\n")
        done = self.saper("clicks", "--json", "position.mine", "gone.txt", "-", text=RING, status=1)
        self.assertEqual(json.loads(done.stdout)["file"], "-")
        self.assertRegex(done.stderr, r"position\.mine: .*\n.*gone\.txt")


if __name__ == "__main__":
    unittest.main()
