"""A game from launch to end, and the shape of the window."""

import re

from accessible import Box
from harness import (LOST, READY, RIGHT, WHEEL_DOWN, WON, WindowTest, layout,
                     main)

POLISH_READY = "Kliknij na polach, by je odkryć"
BOARD = layout("*... .... ...*")


class Game(WindowTest):
    def test_first_launch(self):
        self.launch()
        self.assertIn("Saper", self.window.name)
        self.expect_board(("#" * 20 + " ") * 4)
        first = self.box(0, 0)
        for (x, y), (_, node) in self.cells().items():
            self.assertEqual(node.box,
                             (first.x + 30 * x, first.y + 30 * y, 30, 30))
        label = self.label.box
        self.assertLessEqual(label.y + label.height, first.y)
        self.click(0, 0, RIGHT)
        self.expect_status("Mines left: 4")

    def test_won_then_label_starts_anew(self):
        self.launch(*BOARD)
        place = self.box(0, 0)
        self.click(3, 0)
        self.expect_status("Mines left: 2")
        self.click(0, 2)
        self.expect_status(WON)
        self.expect_board("*100 1111 001*")
        self.assertEqual(self.box(0, 0), place)
        self.find(re.compile(r".*\d\.\d{3}\b.*"))  # the clock's milliseconds
        self.click_box(self.label.box)
        self.expect_status(READY)
        self.expect_board("#### #### ####")

    def test_only_the_labels_box_leaves_a_game(self):
        self.launch(*BOARD)
        self.click(3, 0)
        self.expect_status("Mines left: 2")
        before, top = self.board(), self.box(1, 0)
        self.wait(lambda: self.label.box.width < 200, "a box around the text")
        box = self.label.box
        for x, y in ((box.centre[0], top.y - 6), (box.centre[0], top.y - 16),
                     (box.x - 4, box.centre[1])):
            self.click_box(Box(x, y, 0, 0))
        self.click(0, 0, RIGHT)
        self.expect_status("Mines left: 1")

        self.click_box(box)
        self.expect_status(READY)
        self.click_box(self.find("Undo", "push button").box)
        self.expect(self.board, ["F" + before[0][1:], *before[1:]])

    def test_lost(self):
        self.launch(*BOARD)
        self.click(1, 1, RIGHT)
        self.click(0, 0)
        self.expect_status(LOST)
        self.expect_board("!### #X## ###*")

    def test_accessible_action_opens_a_cell(self):
        self.launch(*BOARD)
        self.cells()[1, 0][1].activate()
        self.expect_board("#1## #### ####")

    def test_polish(self):
        self.launch(*BOARD, env=self.desktop.locale("pl_PL"),
                    status=POLISH_READY)
        self.click_box(self.find(re.compile(r"\D+ 1, \D+ 2")).box)
        self.expect_status("Pozostało min: 2")
        self.key("Left", "space")
        self.expect_status("KONIEC GRY\n\nKliknij tutaj, by zacząć nową grę.")


class Shape(WindowTest):
    def test_expert_opens_whole(self):
        self.launch("--level", "expert")
        screen = Box(0, 0, 1366, 768)
        self.assertEqual(self.board(), ["#" * 30] * 16)
        self.assertTrue(screen.contains(self.window.box), self.window.box)
        for corner in ((0, 0), (29, 15)):
            self.assertTrue(self.window.box.contains(self.box(*corner)))

    def test_expert_opens_whole_in_other_languages(self):
        for name, status in (("pl_PL", POLISH_READY), ("zh_CN", "点击方格将其翻开")):
            self.launch("--level", "expert", env=self.desktop.locale(name),
                        status=status)
            last = self.find(re.compile(r"\D+ 16\D+ 30\D*")).box
            self.assertEqual((last.width, last.height), (30, 30))
            self.assertTrue(self.window.box.contains(last))
            self.assertTrue(Box(0, 0, 1366, 768).contains(self.window.box))

    def test_long_text_leaves_the_board_alone(self):
        # With GNOME's one title button, the window is at its narrowest.
        with open(self.home["XDG_CONFIG_HOME"] + "/gtk-3.0/settings.ini",
                  "a") as settings:
            settings.write("gtk-decoration-layout=:close\n")
        self.launch(*layout("...... ...... .**..* ......"),
                    env=self.desktop.locale("pl_PL"), status=POLISH_READY)
        cell = self.find(re.compile(r"\D+ 4, \D+ 6"))
        before = cell.box, self.window.box
        self.key("space", "h")
        self.find("Pokaż")
        self.key("h")
        text = self.find(re.compile(".* jest bezpieczne.*"))
        self.wait(lambda: text.box.height > 40, "several lines")
        self.assertTrue(self.window.box.contains(text.box))
        self.assertEqual((cell.box, self.window.box), before)

    def test_cells_grow_square_with_the_window(self):
        self.launch("--level", "beginner")
        before = self.box(0, 0)
        self.desktop.xdotool("getactivewindow", "windowsize", 1000, 700)
        self.wait(lambda: self.box(0, 0).width > before.width, "larger cells")
        self.assertEqual(self.box(0, 0).width, self.box(0, 0).height)

    def test_largest_board_scrolls(self):
        self.launch("--size", "1000x1000", "--mines-at", "0,0")
        before = self.cells()
        self.assertLess(len(before), 5000)
        self.click_box(self.window.box, WHEEL_DOWN, times=10)
        self.click_box(self.window.box, RIGHT)
        self.expect_status("Mines left: 0")
        after = self.cells()
        self.assertGreater(min(after)[1], min(before)[1])
        flag, = (node.box for symbol, node in after.values() if symbol == "F")
        self.assertTrue(flag.contains(Box(*self.window.box.centre, 1, 1)))


if __name__ == "__main__":
    main()
