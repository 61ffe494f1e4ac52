"""The replay window, the line on a loss, and which window a file opens."""

import random
import re
from pathlib import Path

from harness import LOST, MIDDLE, RIGHT, WON, WindowTest, layout, main

MINES = "..*. .... ..*."
OPENED = "01## 02## 01##"
BLOWN = "01!# 02## 01*#"
HEADER = """saper-game 1
id 7c1d2f0e-5a43-4b86-9d17-3e8f60b2a4c9
size 4 3
mines 2
mode classic
first-click safe
question-marks off
seed 1
start 0 0
started 1767225600000
clock 3000
first-ending lost
"""
MISREAD = ("A misread: that was a proven mine, "
           "but single numbers did not show it.")
LOSS = ["0 open 0 0", "3000 open 2 0"]


class Replay(WindowTest):
    def write(self, moves, header=""):
        path = Path(self.home["HOME"], "game.saper")
        path.write_text(HEADER + header + "\n".join(
            ["layout", *MINES.split(), "moves", *moves, "end\n"]))
        return path

    def watch(self, header=""):
        """Open a lost game, and wait until it has played to its end."""
        self.launch(self.write(LOSS, header), status="Take Over")
        self.expect_board(BLOWN)
        self.find("Play", "push button")

    def follow(self, title):
        """Turn to the window that has just opened."""
        self.expect(lambda: self.desktop.active_window("getwindowname"), title)
        self.window = self.find(title, "frame")

    def close_window(self, title):
        self.key("ctrl+w")
        self.follow(title)

    def lose(self):
        self.launch(*layout(MINES))
        self.click(0, 0)
        self.expect_board(OPENED)
        self.click(2, 0)
        self.expect_status(LOST)

    def test_plays_alone_and_steps(self):
        self.watch("player <b>A & B</b>\n")
        self.assertEqual(len(self.app.children), 1)
        self.find("4×3/2, played by <b>A & B</b>")
        self.find("0:03.000")
        for key, board, solved in [("Left", OPENED, "1/5"),
                                   ("Home", "#### #### ####", "0/5"),
                                   ("Right", OPENED, "1/5"),
                                   ("End", BLOWN, "1/5")]:
            self.key(key)
            self.expect_board(board)
            self.find(solved)

    def test_visits_moments_and_shows_why(self):
        self.watch()
        self.find(MISREAD)
        self.key("Home", "Page_Down")
        self.find(MISREAD)
        self.expect_board(OPENED)
        self.key("w")
        self.find(re.compile("The mine is at row 1, column 3.*"), "label")

    def test_estimates_say_so(self):
        """A lattice of numbers grows too hard to count."""
        chance = random.Random(0)
        rows = [["*" if not (x % 2 and y % 2) and chance.random() < 0.45
                 else "." for x in range(21)] for y in range(21)]
        cells = [(x, y) for x in range(1, 21, 2) for y in range(1, 21, 2)]
        cells.sort(key=lambda cell: (cell[0] // 2 + cell[1] // 2) % 2)
        cells.append((rows[10].index("*", 8), 10))
        mines = "\n".join(map("".join, rows))
        header = HEADER.replace("size 4 3", "size 21 21").replace(
            "mines 2", f"mines {mines.count('*')}").replace("start 0 0\n", "")
        path = Path(self.home["HOME"], "game.saper")
        path.write_text(f"{header}layout\n{mines}\nmoves\n" + "".join(
            f"0 open {x} {y}\n" for x, y in cells) + "end\n")
        self.launch(path, status="Take Over")
        self.find(re.compile(r".* guess: estimated risk .*"), "label")
        self.find(re.compile(r".*% \(estimate\)"))

    def test_take_over_and_win(self):
        self.watch("player Ada\n")
        self.key("t")
        self.follow("Saper")
        self.expect_board(OPENED)
        for cell in (2, 1), (3, 0), (3, 1), (3, 2):
            self.click(*cell)
        self.find(WON)
        self.find(re.compile("A board that you could know does not count.*"))
        self.close_window("game.saper")
        self.expect_board(BLOWN)

    def test_loss_is_explained_and_stays_lost(self):
        self.lose()
        self.find(MISREAD)
        self.click_box(self.find("Show Why", "push button").box)
        self.find(re.compile("The mine is at row 1, column 3.*"), "label")
        self.expect_board(OPENED)
        self.expect_status(LOST)
        self.key("w")
        self.find(re.compile("Now for the easiest safe move.*"), "label")
        self.key("ctrl+z")
        self.click(2, 0)
        self.expect_board(BLOWN)

    def test_chord_on_a_guessed_flag_names_the_flag(self):
        self.launch(*layout("..* ..."))
        self.click(0, 0)
        self.click(2, 1, RIGHT)
        self.click(1, 0, MIDDLE)
        cause = re.compile("A wrong flag: .* guess .*50.0%.*")
        self.find(cause, "label")
        self.key("w")
        self.find(re.compile("The wrong flag is at row 2, column 3. "
                             "It was a guess.*"), "label")
        self.expect_board("01# 01F")
        self.key("w")
        self.find(re.compile(".*best guess.*"), "label")
        self.key("w")
        self.find(cause, "label")
        self.expect_board("01! 01X")

    def test_own_game_is_replayed_and_saved_with_its_path(self):
        path = Path(self.home["HOME"], "mine.saper")
        self.lose()
        self.key("ctrl+e")
        self.follow("Replay")
        self.choose_file("ctrl+s", "Save As", path)
        self.wait(lambda: path.exists() and path.read_text(), "the file")
        points = path.read_text().split("\npath\n")[1].splitlines()[:-1]
        cells = [[int(n) // 16 for n in line.split()[1:]] for line in points]
        self.assertEqual((cells[0], cells[-1]), ([0, 0], [2, 0]))
        self.follow("Replay")
        self.close_window("Saper")

    def test_opening_a_replay_leaves_the_game_alone(self):
        self.launch(*layout("...* .... ...*"))
        self.click(0, 0)
        self.expect_board("001# 002# 001#")
        self.choose_file("ctrl+o", "Open", self.write(LOSS))
        self.follow("game.saper")
        self.expect_board(BLOWN)
        self.close_window("Saper")
        self.expect_board("001# 002# 001#")
        # The replay's keys are the board's again.
        self.desktop.xdotool("mousemove", 0, 0)
        self.key("End", "space")
        self.expect_status(LOST)

    def test_unfinished_game_goes_on(self):
        self.launch(self.write(LOSS[:1]), status="Mines left: 2")
        self.expect_board(OPENED)


if __name__ == "__main__":
    main()
