"""The panel of figures beside the board, and the column in a replay."""

import re
import subprocess

from harness import LOST, RIGHT, SAPER, WindowTest, layout, main

ACCEPT = "Show all during play, and leave my games unranked"
WALL = layout("...*. ..... ...*.")


class Figures(WindowTest):
    n_saved = 0

    def launch(self, *options, **more):
        super().launch(*options, env={"GSETTINGS_BACKEND": "keyfile"}, **more)

    def row(self, pattern):
        return self.find(re.compile(pattern), "list item")

    def open_panel(self, *options):
        self.launch(*options)
        self.key("F9")
        self.row(r"Time 0:00\.0")

    def had_help(self):
        """Save the running game, and return whether it had help."""
        path = f"{self.home['HOME']}/{self.n_saved}.saper"
        self.n_saved += 1
        self.choose_file("ctrl+s", "Save As", path)
        self.expect_keyboard()
        self.wait(lambda: subprocess.run([SAPER + "-cli", "info", path],
                                         capture_output=True).returncode == 0, path)
        with open(path, encoding="utf-8") as file:
            return "help" in file.read()

    def test_cells_keep_their_size(self):
        self.launch("--level", "beginner")
        self.assertNotIn("list item", [node.role for node in self.window.showing()])
        size, width = self.box(0, 0).width, self.window.box.width
        self.key("F9")
        self.wait(lambda: self.window.box.width > width, "a wider window")
        self.row("Clicks 0")
        self.expect(lambda: self.box(0, 0).width, size)
        self.key("F9")
        self.expect(lambda: (self.box(0, 0).width, self.window.box.width), (size, width))

    def test_layout_waits_for_the_end(self):
        self.open_panel(*WALL)
        self.click(0, 0)
        self.click(3, 0, RIGHT)
        self.row("Clicks 2")
        self.row("3BV at the end")
        self.click(3, 2)
        self.expect_status(LOST)
        self.row("3BV 1/5")
        self.row(r"Time \d:\d\d\.\d{3}")
        self.key("ctrl+z")
        self.row("3BV at the end")
        self.row("Clicks 2")

    def test_accepting_unranks_the_games_that_show_them(self):
        self.open_panel("--size", "8x5", "--mines", "20")
        self.click(0, 0)
        self.row("Clicks 1")
        self.assertFalse(self.had_help())
        self.find(ACCEPT).activate()
        self.row(r"3BV \d+/\d+")
        self.key("F2")
        self.row("3BV –")
        self.click(0, 0)
        self.row(r"3BV \d+/\d+")
        self.find(ACCEPT).activate()
        self.row("3BV at the end")
        self.assertTrue(self.had_help())
        self.key("F2")
        self.row("Clicks 0")
        self.click(0, 0)
        self.row("Clicks 1")
        self.assertFalse(self.had_help())

    def test_picks_are_kept(self):
        self.open_panel(*WALL)
        self.find("Choose Figures").activate()
        for name in "Openings", "Time":
            self.find(name, "check box").activate()
        self.find("Choose Figures").activate()
        self.row("Openings at the end")
        self.launch(*WALL)
        self.row("Openings at the end")
        self.assertNotIn("Time 0:00.0", [node.name for node in self.window.showing()])

    def test_replay_follows_the_moves(self):
        self.launch(*WALL)
        self.click(0, 0)
        self.click(3, 0, RIGHT)
        self.click(3, 2)
        self.expect_status(LOST)
        self.key("ctrl+e")
        self.find("Figures", "radio button").activate()
        self.row("Left clicks 2")
        self.row("No flags No")
        self.key("Left", "Left")
        self.row("Left clicks 1")
        self.row("No flags Yes")
        self.key("ctrl+w")
        self.expect(lambda: len(self.app.children), 1)
        self.expect_keyboard()


if __name__ == "__main__":
    main()
