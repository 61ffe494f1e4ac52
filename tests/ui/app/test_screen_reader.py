"""Plays with the keyboard, knowing only what a screen reader is told."""

import re

from harness import WON, WindowTest, layout, main

SIDES = {"above left": (-1, -1), "above": (0, -1), "above right": (1, -1),
         "left": (-1, 0), "right": (1, 0),
         "below left": (-1, 1), "below": (0, 1), "below right": (1, 1)}


class ScreenReader(WindowTest):
    def setUp(self):
        super().setUp()
        self.listen = self.registry.listen()

    def heard(self):
        """All but the board's size, which may come after the first key."""
        return [text for text in self.listen() if " columns, " not in text]

    def say(self, *keys):
        """Press the keys, and return the first thing that is announced."""
        before = len(self.heard())
        self.key(*keys)
        return self.wait(lambda: self.heard()[before:], "an announcement")[0]

    def flag(self, dx, dy):
        there = ["Left"] * -dx + ["Right"] * dx + ["Up"] * -dy + ["Down"] * dy
        back = ["Right"] * -dx + ["Left"] * dx + ["Down"] * -dy + ["Up"] * dy
        self.assertRegex(self.say(*there, "f", *back), r"^flag, mines left")

    def test_wins_a_game(self):
        self.launch(*layout("....*.. ....... ......* .*..... ....... ...*..."))
        self.assertRegex(self.say("space"), r"^opened \d+ cells$")

        for _ in range(60):
            around = dict(side.split(": ")
                          for side in self.say("n", "r").split("; "))
            number = int(self.cells()[self.focus()][0])
            hidden = [side for side in around if around[side] == "hidden"]
            missing = number - list(around.values()).count("flag")
            if missing == 0:
                self.assertRegex(self.say("Return"), r"^opened \d+ cells?$")
            elif missing == len(hidden):
                for side in hidden:
                    self.flag(*SIDES[side])
            if self.label.name == WON:
                break

        self.expect_status(WON)
        self.wait(lambda: "you won" in self.heard(), "the win")

    def test_says_each_outcome(self):
        self.launch(*layout(".*. ..."))
        self.assertEqual(self.say("n"), "no number is unsolved")
        self.assertEqual(self.say("space"), "opened 1 cell")
        self.assertEqual(self.say("space"), "nothing changed")
        self.assertEqual(self.say("r"),
                         "right: hidden; below: hidden; below right: hidden")
        self.assertRegex(self.say("Right", "space"), re.escape("game over"))


if __name__ == "__main__":
    main()
