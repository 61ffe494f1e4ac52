"""The guided game, and the link that offers it."""

import re
import shutil
import subprocess
from pathlib import Path

from harness import READY, RIGHT, SAPER, WON, WindowTest, layout, main

LINK = "New to Minesweeper? Play a guided game"
MARK = re.compile(r"A \w+ is in row (\d+), column (\d+)")
START, MINE, SAFE = (2, 1), (6, 2), (7, 2)


class Guide(WindowTest):
    def words(self, part):
        pattern = re.compile(f".*{re.escape(part)}.*", re.DOTALL)
        return self.find(pattern, "label").name

    def push(self, name):
        self.click_box(self.find(name).box)

    def begin_from_menu(self):
        self.push("Main Menu")
        self.click_box(self.find("Guided Game", "menu item").box)
        self.words("Some cells hide mines")

    def is_offered(self):
        return any(node.name == LINK for node in self.window.showing())

    def history(self):
        return subprocess.run([SAPER + "-cli", "history", "--json"],
                              env=self.home, text=True, check=True,
                              capture_output=True).stdout.splitlines()

    def take_steps(self):
        self.click(*START)
        self.words("Right-click the diamond")
        self.click(*MINE, RIGHT)
        self.words("This 1 already has its mine")
        self.click(*SAFE, times=2)
        self.words("Click the circled 1")
        self.click(*START)  # so that the next is no triple click
        self.click(*SAFE)

    def finish_by_nudges(self):
        def is_over():
            return self.label.name == WON

        def is_free():
            return any(node.name.startswith("Now open")
                       for node in self.window.showing())

        while self.wait(lambda: is_over() or is_free(), "a move"):
            if is_over():
                return
            self.key("h")
            words = self.words(" is in row")
            row, column = map(int, MARK.search(words).groups())
            self.click(column - 1, row - 1, RIGHT if "flag it" in words else 1)

    def test_link_leads_to_a_win_that_is_not_stored(self):
        self.launch()
        self.push(LINK)
        self.take_steps()
        self.finish_by_nudges()
        self.find("Learn", "push button")
        self.push("Play a Real Game")
        self.expect_status(READY)
        self.find("Quick", "toggle button")
        self.assertFalse(self.is_offered())
        self.launch()
        self.assertFalse(self.is_offered())
        self.assertEqual(self.history(), [])

    def test_mistakes_change_nothing(self):
        self.launch()
        self.push(LINK)
        self.click(*START, times=2)
        self.words("Right-click the diamond")
        before = self.board()
        self.click(*MINE)
        self.words("That is a mine!")
        self.click(15, 3, RIGHT)
        self.words("Not that move yet.")
        self.key("a", "o", "p", "m")
        self.words("Click the diamond to flag it")
        self.assertEqual(self.board(), before)
        self.key("m", "ctrl+z", "ctrl+z")
        self.words("Some cells hide mines")
        self.take_steps()
        self.click(19, 3, RIGHT)
        self.words("No mine is there")
        self.key("F3")
        self.words("Some cells hide mines")
        self.key("F2")
        self.find(LINK)

    def test_keys(self):
        self.launch()
        self.push(LINK)
        self.key("Right", "Right", "Down")
        self.words("press Space. A star is in row 2, column 3.")
        self.key("space")
        self.words("press F to flag it. The 1 is in row 2, column 6.")
        self.key(*["Right"] * 4, "Down", "f", "Right", "space")
        self.words("Go to the circled 1 and press Space")
        self.key("space")
        self.find("Nudge", "push button")

    def test_running_game_waits(self):
        self.launch(*layout("*... .... ...*"))
        self.click(3, 0)
        self.expect_status("Mines left: 2")
        before = self.board()
        self.begin_from_menu()
        self.push("Leave")
        self.key("p")
        self.expect(self.board, before)

        for crashes in (False, True):
            self.begin_from_menu()
            self.take_steps()
            self.find("Nudge")
            if crashes:
                self.process.kill()
                self.process.wait()
                self.process = self.log.close()
            self.launch(status="Mines left: 2")
            self.expect(self.board, before)
        self.assertEqual(self.history(), [])

    def test_offer_ends_after_five_launches(self):
        for launch in range(6):
            self.launch()
            self.assertEqual(self.is_offered(), launch < 5)

    def test_no_offer_to_a_player_with_a_history(self):
        self.launch(*layout("*.*"))
        self.click(0, 0)
        self.quit()
        self.launch()
        self.assertTrue(self.is_offered())
        self.quit()
        shutil.rmtree(Path(self.home["XDG_CONFIG_HOME"], "glib-2.0"))
        self.launch()
        self.assertFalse(self.is_offered())


if __name__ == "__main__":
    main()
