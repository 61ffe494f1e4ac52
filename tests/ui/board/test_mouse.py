"""The rules of the mouse.

Events arrive in order, so a later move that shows proves that an earlier
one, which should do nothing, has been handled.
"""

from harness import LEFT, MIDDLE, RIGHT, WindowTest, layout, main

BOARD = layout("*.... ...*. .*... ...*.")


class Mouse(WindowTest):
    def setUp(self):
        super().setUp()
        self.launch(*BOARD)
        self.addCleanup(self.desktop.xdotool, "mouseup", LEFT,
                        "mouseup", MIDDLE, "mouseup", RIGHT)

    def prepare_chord(self):
        self.click(1, 0)
        self.click(0, 0, RIGHT)
        self.expect_board("F1### ##### ##### #####")
        self.point(1, 0)

    def expect_chord(self):
        self.expect_board("F11## 222## ##### #####")

    def look(self, x, y):
        """Return a function that reads the cell's pixels."""
        box = self.box(x, y)
        return lambda: self.desktop.picture(*box)

    def test_left_opens_where_it_is_released(self):
        self.point(0, 0)
        self.press(LEFT)
        self.point(1, 0)
        self.expect_board("##### ##### ##### #####")
        self.release(LEFT)
        self.expect_board("#1### ##### ##### #####")

    def test_release_outside_the_board_does_nothing(self):
        for outside in (self.label.box.centre, (0, 0)):
            self.point(0, 0)
            self.press(LEFT)
            self.desktop.xdotool("mousemove", *outside, "mouseup", LEFT)
        self.click(1, 0)
        self.expect_board("#1### ##### ##### #####")

    def test_right_marks_on_press(self):
        self.point(2, 1)
        self.press(RIGHT)
        self.expect_board("##### ##F## ##### #####")
        self.expect_status("Mines left: 3")

    def test_right_does_not_mark_while_left_is_down(self):
        self.point(2, 1)
        self.press(LEFT)
        self.click(2, 1, RIGHT)
        self.release(LEFT)
        self.click(1, 0)
        self.expect_board("#1### ##### ##### #####")

    def test_every_quick_click_counts(self):
        for x in range(5):
            self.click(x, 3, RIGHT, times=x + 1)
        self.expect_board("##### ##### ##### F?#F?")

    def test_double_click_opens_and_chords(self):
        self.click(0, 0, RIGHT)
        self.click(1, 0, times=2)
        self.expect_chord()

    def test_chord_with_left(self):
        self.prepare_chord()
        self.click(1, 0)
        self.expect_chord()

    def test_chord_with_middle(self):
        self.prepare_chord()
        self.click(1, 0, MIDDLE)
        self.expect_chord()

    def test_shift_left_chords_and_never_opens(self):
        self.prepare_chord()
        self.desktop.xdotool("keydown", "shift")
        self.click(4, 3)
        self.click(1, 0)
        self.desktop.xdotool("keyup", "shift")
        self.expect_chord()

    def test_chord_with_both_on_the_first_release(self):
        for down in ((LEFT, RIGHT), (RIGHT, LEFT)):
            for first, second in (down, reversed(down)):
                self.launch(*BOARD)
                self.prepare_chord()
                self.press(down[0])
                self.press(down[1])
                self.release(first)
                self.expect_chord()
                self.point(4, 3)
                self.release(second)
                self.click(4, 0, RIGHT)
                self.expect_board("F11#F 222## ##### #####")

    def test_flag_then_add_left_chords(self):
        self.click(1, 0)
        self.point(0, 0)
        self.press(RIGHT)
        self.point(1, 0)
        self.press(LEFT)
        self.release(LEFT)
        self.expect_chord()

    def test_chord_with_a_wrong_flag_loses(self):
        self.click(1, 0)
        self.click(2, 0, RIGHT)
        self.click(1, 0, MIDDLE)
        self.expect_board("!1X## 222*# #*### ###*#")

    def test_pressed_look_follows_a_drag_and_spreads_in_a_chord(self):
        first, second, far = self.look(1, 1), self.look(2, 1), self.look(4, 3)
        self.prepare_chord()
        self.expect(first, raised := far())
        self.point(1, 1)
        self.press(LEFT)
        self.wait(lambda: first() != raised, "a pressed cell")
        self.point(2, 1)
        self.wait(lambda: first() == raised != second(), "the look to follow")
        self.point(1, 0)
        self.press(RIGHT)
        self.wait(lambda: first() == second() != raised, "pressed neighbours")
        self.assertEqual(far(), raised)


if __name__ == "__main__":
    main()
