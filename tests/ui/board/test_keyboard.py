"""The rules of the keyboard."""

import gettext

from harness import READY, WON, WindowTest, layout, main

BOARD = layout("*.... ...*. .*... ...*.")


class Keyboard(WindowTest):
    def start(self, *options):
        self.launch(*options)
        self.click(1, 0)
        self.expect(self.focus, (1, 0))

    def test_arrows_move_and_stop_at_the_edge(self):
        self.start(*BOARD)
        for key, cell in (("Down", (1, 1)), ("Right", (2, 1)), ("Up", (2, 0)),
                          ("Up", (2, 0)), ("Left", (1, 0))):
            self.key(key)
            self.expect(self.focus, cell)

    def test_space_and_enter_open_and_chord(self):
        for key in ("space", "Return", "KP_Enter"):
            self.start(*BOARD)
            self.key("Down", key)
            self.expect_board("#1### #2### ##### #####")
            self.key("Up", "Left", "f", "Right", key)
            self.expect_board("F11## 222## ##### #####")

    def test_f_cycles_the_mark(self):
        self.start(*BOARD)
        self.key("Left")
        for key, mark in (("f", "F"), ("F", "?"), ("f", "#")):
            self.key(key)
            self.expect_board(f"{mark}1### ##### ##### #####")

    def test_win(self):
        self.start(*layout("*.. ..."))
        self.key("Right", "space", "Down", "Left", "Left", "space")
        self.expect_status(WON)

    def test_new_game(self):
        self.launch(*BOARD)
        for key in ("ctrl+n", "F2"):
            self.click(1, 0)
            self.expect_status("Mines left: 4")
            self.key(key)
            self.expect_status(READY)
            self.expect_board("##### ##### ##### #####")

    def test_tab_leaves_and_enters_in_one_step(self):
        self.start(*BOARD)
        for away, back in (("Tab", "shift+Tab"), ("shift+Tab", "Tab")):
            self.key(away)
            self.wait(lambda: isinstance(self.focus(), str), "focus to leave")
            self.key(back)
            self.expect(self.focus, (1, 0))

    def test_left_is_left_in_a_right_to_left_locale(self):
        # GTK takes the direction from its own catalogue.
        if not gettext.find("gtk30", "/usr/share/locale", ["he"]):
            self.skipTest("GTK has no Hebrew catalogue here")
        self.launch(*BOARD, env=self.desktop.locale("he_IL"))
        self.assertLess(self.box(0, 0).x, self.box(1, 0).x)
        self.click(1, 0)
        self.key("Left", "f", "Right", "Right", "space")
        self.expect_board("F11## ##### ##### #####")


if __name__ == "__main__":
    main()
