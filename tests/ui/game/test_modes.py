"""No-guess and fair games, slow deals, and board codes."""

import re

from harness import LOST, READY, WON, WindowTest, main

PLAYING = re.compile(r"Mines left: \d+")
DEALING = "Dealing the board…"
REMINDER = "This board may need the mine count."
ANY = "Logic alone clears this board. It may need the mine count."
EASY = "Logic alone clears this board, one number at a time."
FAIR = "When no cell is provably safe, any guess that could be safe is safe."
NO_GUESS = ["--mode", "no-guess"]
HUGE = [*NO_GUESS, "--size", "1000x1000", "--mines", "300000"]
# The top left cell opens two rows, and the mine of the third is on the left.
COIN_TOSS = ["--size", "2x6", "--mines", "3", "--seed", "1"]


class ModeTest(WindowTest):
    def panel(self):
        """Name what the panel shows, without a walk over a huge board."""
        content = self.window.children[-1]
        return {node.name or node.role: node
                for node in content.children[-1].showing()}

    def in_panel(self, text):
        return self.wait(lambda: self.panel().get(text), text)

    def expect_gone(self, text):
        self.expect(lambda: text in self.panel(), False)

    def choose(self, *items):
        self.click_box(self.find("Quick").box)
        for item in items:
            self.click_box(self.find(item).box)


class Choosing(ModeTest):
    def test_the_choice_is_remembered_and_options_leave_it(self):
        self.launch()
        before = self.box(0, 0)
        self.choose("No-Guess Grade", "Easy")
        self.find(EASY)
        self.assertEqual(self.box(0, 0), before)
        self.launch("--mode", "fair")
        self.find(FAIR)
        self.launch()
        self.find(EASY)
        self.choose("Classic")
        self.expect_gone(EASY)
        self.choose("No Guessing")
        self.find(EASY)

    def test_statistics_name_the_mode(self):
        self.launch("--mode", "fair")
        self.key("ctrl+t")
        self.find("Quick · Fair")
        self.key("Escape")
        self.expect(lambda: len(self.app.children), 1)


class NoGuess(ModeTest):
    def test_the_solver_wins_and_wins_again_from_the_dot(self):
        self.launch(*NO_GUESS, "--size", "5x4", "--mines", "5", "--seed", "1")
        self.click(4, 3)
        self.find(REMINDER)
        opened = self.board()
        self.key("a")
        self.expect_status(WON)
        self.key("ctrl+r")
        self.find("Start at the dot, in row 4, column 5.")
        self.assertEqual(self.focus(), (4, 3))
        self.key("space")
        self.expect(self.board, opened)
        self.key("ctrl+r")
        self.expect_status(READY)
        self.key("a")
        self.expect_status(WON)

    def test_a_slow_deal_shows_progress_and_can_be_cancelled(self):
        self.launch(*HUGE)
        for cancel in (lambda: self.key("Escape"),
                       lambda: self.click_box(self.in_panel("Cancel").box)):
            self.key("space")
            self.in_panel(DEALING)
            self.in_panel("progress bar")
            cancel()
            self.expect_gone(DEALING)
            self.expect_status(READY)
        # The window also closes in the middle of a deal.
        self.key("space")
        self.in_panel(DEALING)

    def test_the_solver_waits_for_a_slow_deal(self):
        self.launch(*NO_GUESS, "--size", "300x300", "--mines", "18000")
        self.key("a")
        self.wait(lambda: PLAYING.fullmatch(self.label.name)
                  and int(self.label.name.split()[-1]) < 18000, "a flag")

    def test_cancelling_stops_the_solver(self):
        self.launch(*HUGE)
        self.key("a")
        self.in_panel(DEALING)
        self.key("Escape")
        self.in_panel(ANY)

    def test_an_impossible_board_offers_a_count_that_works(self):
        self.launch(*NO_GUESS, "--size", "2x7", "--mines", "5", "--seed", "1")
        self.click(0, 0)
        self.find(re.compile("No such board without guesses was found.*"))
        self.expect_status(READY)
        self.click_box(self.find(re.compile(r"Use \d+ Mines?")).box)
        self.find(re.compile(r"2×7/[0-46-9]"))
        self.key("a")
        self.expect_status(WON)


class Fair(ModeTest):
    def toss(self, mode):
        self.launch(*COIN_TOSS, "--mode", mode)
        self.click(0, 0)
        self.expect_board("00 11 ## ## ## ##")
        self.click(0, 2)

    def test_a_forced_guess_is_survived_and_resumed(self):
        self.toss("classic")
        self.expect_status(LOST)
        self.toss("fair")
        self.wait(lambda: self.board()[2][0].isdigit(), "a number")
        survived = self.board()
        self.launch(status=PLAYING)
        self.expect(self.board, survived)
        self.key("a")
        self.expect_status(WON)


class Sharing(ModeTest):
    def test_a_copied_board_is_pasted(self):
        self.launch("--level", "intermediate", *NO_GUESS)
        self.click(3, 2)
        self.find(REMINDER)
        opened = self.board()
        self.key("ctrl+c")
        self.find("Board code copied. "
                  "This game no longer counts for the best times.")
        self.key("ctrl+n")
        self.expect_status(READY)
        self.key("ctrl+v")
        self.find("Start at the dot, in row 3, column 4.")
        self.key("space")
        self.expect(self.board, opened)


if __name__ == "__main__":
    main()
