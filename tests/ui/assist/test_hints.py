"""Hints, odds, the auto-player and positions from other games."""

import re
from pathlib import Path

from harness import LOST, RIGHT, WON, WindowTest, layout, main

PLAYING = "The solver is playing."
GUESS = re.compile(r"No cell is provably safe. "
                   r"The best guess is row (\d+), column (\d+)\b.*")
# The top left cell opens two rows, and the numbers then prove all the rest.
WALL = layout("..... ..... .*.*.")


class HelpTest(WindowTest):
    def texts(self):
        return [node.name for node in self.window.showing()]

    def odds(self, x, y):
        return self.cells()[x, y][1].call(
            "org.freedesktop.DBus.Properties", "Get", "(ss)",
            "org.a11y.atspi.Accessible", "Description")

    def expect_odds(self, x, y, text):
        self.expect(lambda: self.odds(x, y), text)

    def expect_helped(self, helped):
        """Close the window, and read what it saved."""
        self.quit()
        save, = Path(self.home["XDG_DATA_HOME"]).glob("saper/saves/*.saper")
        self.assertEqual("aid help" in save.read_text(), helped)

    def start(self):
        self.launch(*WALL)
        self.key("space")
        self.expect_board("00000 11211 #####")


class Hints(HelpTest):
    def test_shows_where_then_what(self):
        self.start()
        before = self.box(1, 1)
        plain = self.desktop.picture(*self.find("Board").box)
        self.key("h")
        self.find("Show Me")
        self.assertEqual(self.focus(), (0, 0))
        self.wait(lambda: self.desktop.picture(*self.find("Board").box)
                  != plain, "lit numbers")
        self.key("h")
        self.expect(lambda: self.focus()[1], 2)
        self.assertNotIn("Show Me", self.texts())
        self.assertEqual(self.box(1, 1), before)
        self.expect_helped(True)

    def test_a_move_clears_it(self):
        self.start()
        self.click_box(self.find("Hint").box)
        self.find("Show Me")
        self.click(1, 2, RIGHT)
        self.expect(lambda: "Show Me" in self.texts(), False)

    def test_leads_to_a_wrong_flag(self):
        self.start()
        self.click(4, 2, RIGHT)
        self.key("Home", "h", "h")
        self.expect(self.focus, (4, 2))

    def test_the_first_click_is_safe(self):
        self.launch()
        self.key("h")
        self.find("The first click is safe. Open any cell.")

    def test_no_promise_where_the_rules_make_none(self):
        self.launch("--first-click", "any")
        self.key("h")
        self.find("Show Me")


class Odds(HelpTest):
    def test_follow_the_play_and_hide_in_a_pause(self):
        self.launch(*WALL)
        self.key("o")
        self.expect_odds(0, 0, "13% chance of a mine")
        self.key("space", "Down", "Down")
        self.expect_odds(0, 2, "proven safe")
        self.key("Right")
        self.expect_odds(1, 2, "proven mine")
        self.key("p")
        self.expect_odds(1, 2, "")
        self.key("p")
        self.expect_odds(1, 2, "proven mine")
        self.key("o")
        self.expect_odds(1, 2, "")

    def test_cells_that_see_no_number_share_one_figure(self):
        self.launch(*layout(".*....... ......... ....*.... ......... "
                            ".*....*.. ......... ......... ..*....*."))
        self.key("o", "space", "End")
        self.expect_odds(8, 0, "7% chance of a mine")
        self.key("Home")
        boxes = [node.box for (x, y), (_, node) in self.cells().items()
                 if x > 1 or y > 1]

        def count_written():
            """A shade alone has no dark pixel."""
            return sum(min(self.desktop.picture(x + 4, y + 4, w - 8, h - 8)
                           [1::4]) < 100 for x, y, w, h in boxes)

        # The caption lies across a few cells, and the best guess has its own.
        self.wait(lambda: 2 <= count_written() <= 9, "one caption")

    def test_name_the_guess_of_a_hint_until_a_cell_is_safe(self):
        self.launch(*layout(".*... ..... ..... ...*."))
        self.key("o", "space")
        said = self.find(GUESS).name
        row, column = map(int, GUESS.fullmatch(said).groups())
        self.key("h", "h")
        self.expect(self.focus, (column - 1, row - 1))
        self.click(0, 3)
        self.expect(lambda: any(map(GUESS.fullmatch, self.texts())), False)

    def test_chance_of_winning_chooses_the_guess_and_judges_it(self):
        self.launch(*layout("*.** ...."))
        self.key("o", "Right", "space")
        self.find("No cell is provably safe. The best guess is row 1, "
                  "column 4, with a 25% chance of winning.")
        self.key("Down")
        self.expect_odds(1, 1, "40% chance of a mine, 15% chance of winning")
        self.key("h", "h")
        self.expect(self.focus, (3, 0))
        x, y, width, height = self.box(3, 0)
        blue, _, red, _ = self.desktop.picture(x + width // 2,
                                               y + height - 5, 1, 1)
        self.assertGreater(blue, red, "the hint hides the chance of winning")
        self.key("space")
        self.find(re.compile("A forced guess: 50.0% risk. No guess was .*"))
        self.key("w")
        self.find("Best Guess")
        self.key("w")
        self.find(re.compile("Bad luck: no guess had a better chance.*"))

    def test_a_fair_game_has_no_chance_of_losing(self):
        self.launch("--size", "2x2", "--mines", "1", "--mode", "fair")
        self.key("o", "space", "Right")
        self.find(re.compile(r"No cell is provably safe.*column \d\."))
        self.expect_odds(1, 0, "33% chance of a mine")

    def test_each_new_game_counts_as_helped(self):
        for keys, helped in (("o o F2", False), ("o F2 o", True)):
            self.home = self.desktop.new_home()
            self.launch(*WALL)
            self.key(*keys.split(), "space")
            self.expect_board("00000 11211 #####")
            self.expect_helped(helped)

    def test_lose_no_click_on_a_huge_board(self):
        self.launch("--size", "1000x1000", "--mines-at",
                    " ".join(f"{x},1" for x in range(1, 30, 3)))
        self.key("o")
        first = self.box(0, 0)
        left, top = first.centre
        for x in range(20):
            self.desktop.xdotool("mousemove", left + x * first.width, top,
                                 "click", "--delay", 40, 1)
        self.expect(lambda: self.board()[0][:21], "1" * 20 + "#")
        self.key("Down")
        self.wait(lambda: "mine" in self.odds(19, 1), "the odds")


class AutoPlay(HelpTest):
    def test_gets_past_wrong_marks(self):
        self.start()
        self.click(0, 2, RIGHT)
        self.click(1, 2, RIGHT, times=2)
        self.click(2, 2, RIGHT, times=2)
        self.expect_board("00000 11211 F??##")
        heard = self.registry.listen()
        self.key("a")
        self.expect_status(WON)
        self.wait(lambda: PLAYING in heard(), "the announcement")
        self.assertNotIn(PLAYING, self.texts())

    def interrupt(self, send, outcome):
        """The solver needs only seconds here, and a busy machine may need
        more to read the window. So nothing is read between the start and
        the interruption, which go out in one batch."""
        self.launch(*layout(" ".join(["." * 20] * 2 + ["*." * 10])))
        self.key("space")
        self.desktop.xdotool("mousemove", *self.box(19, 2).centre,
                             "key", "a", *send)
        self.wait(lambda: outcome(self.board()), "the interruption")
        self.assertNotIn(PLAYING, self.texts())
        self.assertNotIn(self.label.name, (WON, LOST))
        self.expect_helped(True)

    def test_a_move_stops_it(self):
        self.interrupt(["click", RIGHT], lambda rows: rows[2][19] == "F")

    def test_a_pause_stops_it(self):
        self.interrupt(["p"], lambda rows: rows[0] == "#" * 20)


class Positions(HelpTest):
    def test_open_leaves_the_game_alone(self):
        path = Path(self.home["HOME"], "other.mine")
        path.write_text("3x1x1\n1HH\n")
        self.start()
        self.key("ctrl+o")
        self.expect(lambda: self.desktop.active_window("getwindowname"),
                    "Open")
        self.desktop.xdotool("type", path)
        self.key("Return")
        self.expect(lambda: self.desktop.active_window("getwindowname"),
                    "other.mine")
        self.key("ctrl+w")
        self.expect(lambda: self.desktop.active_window("getwindowname"),
                    "Saper")
        self.expect_board("00000 11211 #####")
        self.expect_helped(False)


if __name__ == "__main__":
    main()
