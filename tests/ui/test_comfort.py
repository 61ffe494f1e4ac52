"""Undo, pause, results, preferences and the other ways to mark."""

from pathlib import Path

from harness import LOST, RIGHT, WON, WindowTest, layout, main


class Comfort(WindowTest):
    def prefer(self, settings, group="org/saper/Saper"):
        path = Path(self.home["XDG_CONFIG_HOME"], "glib-2.0/settings/keyfile")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"[{group}]\n{settings}\n")

    def colour(self, x, y):
        """Return the red, green and blue of a cell, beside its symbol."""
        box = self.box(x, y)
        return tuple(self.desktop.picture(
            box.x + box.width // 6, box.y + box.height // 2, 1, 1)[2::-1])

    def test_undo_and_redo_of_a_loss_and_a_new_game(self):
        self.launch(*layout(".*.."))
        self.key("space", "Right", "space")
        self.expect_status(LOST)
        self.key("ctrl+z")
        self.expect_board("1###")
        self.key("ctrl+shift+z")
        self.expect_board("1!##")
        self.key("ctrl+z", "F2")
        self.expect_board("####")
        self.key("ctrl+z")
        self.expect_board("1###")

    def test_retry_starts_at_the_same_cell(self):
        self.launch("--level", "beginner", "--seed", "1")
        self.click(4, 2)
        self.expect_status("Mines left: 10")
        first = self.board()
        self.key("ctrl+r")
        self.find("Start at the dot, in row 3, column 5.")
        self.key("space")
        self.expect(self.board, first)

    def test_pause_hides_the_board(self):
        self.launch(*layout(".*.."))
        self.key("space", "p")
        self.find("Paused. Click the board to go on.")
        self.expect_board("####")
        self.click(1, 0)
        self.expect_board("1###")

    def test_minimising_pauses(self):
        self.launch(*layout(".*.."))
        self.key("space")
        self.expect_board("1###")
        window = self.desktop.active_window()
        self.desktop.xdotool("windowminimize", "--sync", window)
        self.desktop.xdotool("windowactivate", "--sync", window)
        self.find("Paused. Click the board to go on.")

    def test_results_stand_under_a_board_that_stays(self):
        self.launch(*layout(".*.."))
        before = self.box(0, 0)
        for x in (0, 0, 0, 3):
            self.click(x, 0)
        self.expect_status(WON)
        self.find("This game does not count for the best times.")
        self.assertGreater(self.find("50%").box.y, before.y + before.height)
        self.assertEqual(self.box(0, 0), before)

    def test_too_many_flags_turn_a_number_red(self):
        self.launch(*layout("*..."))
        self.click(1, 0)
        self.click(0, 0, RIGHT)
        self.click(2, 0, RIGHT)
        self.expect(lambda: self.colour(1, 0), (0xc0, 0x1c, 0x28))

    def test_flag_mode(self):
        self.launch(*layout("*..."))
        self.click(1, 0)
        self.click_box(self.find("Flag Mode").box)
        self.click(0, 0)
        self.expect_board("F1##")
        self.click(1, 0)
        self.expect_status(WON)

    def test_long_press_flags_and_a_tap_opens(self):
        self.launch(*layout("*..."), env={"GTK_TEST_TOUCHSCREEN": "1"})
        self.point(2, 0)
        self.press(1)
        self.expect_board("##F#")
        self.release(1)
        self.click(1, 0)
        self.expect_board("#1F#")

    def test_keys_at_the_pointer(self):
        self.prefer("keys-at-pointer=true")
        self.launch(*layout("*..."))
        self.point(2, 0)
        self.key("f", "Left", "space")
        self.expect_board("#1F#")

    def test_preferences_apply_at_once(self):
        self.launch(*layout("*..."))
        game = self.desktop.active_window()
        self.key("ctrl+comma")
        self.wait(lambda: self.desktop.active_window() not in (None, game),
                  "the dialog")
        self.key("alt+q", "alt+l", "alt+c", "Escape")
        self.expect(self.desktop.active_window, game)
        self.click(1, 0)
        self.click(0, 0, RIGHT)
        self.click(1, 0)
        self.click(3, 0, RIGHT, times=2)
        self.click(2, 0, RIGHT)
        self.expect_board("F1F#")
        self.find("Saper", "label")

    def test_tile_themes(self):
        for theme, face in ("classic", 0xc0), ("high-contrast", 0):
            self.prefer(f"tile-theme='{theme}'")
            self.launch()
            self.expect(lambda: self.colour(0, 0), (face,) * 3)

    def test_follows_a_dark_desktop(self):
        self.launch()
        self.expect(lambda: self.colour(0, 0), (0x8d, 0xb4, 0xec))
        self.prefer("color-scheme='prefer-dark'",
                    "org/gnome/desktop/interface")
        self.expect(lambda: self.colour(0, 0), (0x52, 0x78, 0xb5))

    def test_level_and_size_are_remembered_and_options_are_not(self):
        self.launch()
        self.click_box(self.find("Quick", "toggle button").box)
        self.click_box(self.find("Beginner").box)
        self.expect(lambda: len(self.cells()), 81)
        self.key("ctrl+plus")
        self.expect(lambda: self.box(0, 0).width, 36)
        self.launch("--level", "expert")
        self.launch()
        self.expect(lambda: len(self.cells()), 81)
        self.expect(lambda: self.box(0, 0).width, 36)


if __name__ == "__main__":
    main()
