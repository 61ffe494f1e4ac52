"""The end of a game: its mines, its effect and the strip under the board."""

import fcntl
import re
import time
from pathlib import Path

from harness import LOST, READY, WON, WindowTest, layout, main

BOARD = layout("..*.. ..*.. ..*..")
BUTTONS = ["Retry", "Watch Replay", "Undo"]
KNOWN = "A board that you could know does not count for the best times."


class Ending(WindowTest):
    def win(self):
        self.click(0, 0)
        self.click(4, 0)
        self.expect_status(WON)

    def lose(self):
        self.click(0, 0)
        self.click(2, 0)
        self.expect_status(LOST)

    def animate(self):
        path = Path(self.home["XDG_CONFIG_HOME"], "gtk-3.0/settings.ini")
        path.write_text(path.read_text().replace("animations=false",
                                                 "animations=true"))

    def push(self, name):
        self.click_box(self.find(name, "push button").box)

    def buttons(self):
        return [node.name for node in self.window.showing()
                if node.name in BUTTONS and node.role == "push button"]

    def count_windows(self):
        """A tooltip is one."""
        return len(self.desktop.xdotool(
            "search", "--onlyvisible", "--pid", self.process.pid).split())

    def picture(self, box):
        """Return the pixels in the box, once they have come to rest."""
        def resting():
            before = self.desktop.picture(*box)
            time.sleep(0.3)
            return before == self.desktop.picture(*box) and before

        return self.wait(resting, "the picture to rest")

    def frames(self, end):
        """End the game at a cell, and return how its neighbour looks next."""
        self.click(0, 0)
        self.expect_board("02### 03### 02###")
        box, seen = self.box(1, 0), set()
        self.click(*end)
        deadline = time.monotonic() + 1
        while time.monotonic() < deadline:
            seen.add(self.desktop.picture(
                box.x, box.y, box.width, 3 * box.height))
            time.sleep(0.01)
        return seen

    def test_a_win_defuses_the_mines_in_the_replay_too(self):
        self.launch(*BOARD)
        self.lose()
        live = self.picture(self.box(2, 2))
        self.push("Retry")
        self.win()
        self.expect_board("02*20 03*30 02*20")
        defused = self.picture(self.box(2, 2))
        self.assertNotEqual(defused, live)

        self.push("Watch Replay")
        self.window = self.find("Replay", "frame")
        self.expect_board("02*20 03*30 02*20")
        mine = self.box(2, 2)
        body = (mine.x + mine.width // 2, mine.y + mine.height * 3 // 10, 1, 1)
        blue, green, red = self.picture(body)[:3]
        self.assertGreater(green, max(red, blue) + 30)
        self.key("ctrl+w")
        self.expect(lambda: len(self.app.children), 1)

    def test_effects_follow_the_desktop(self):
        for animated in False, True:
            if animated:
                self.animate()
            for end in (4, 0), (2, 0):
                self.launch(*BOARD)
                self.assertEqual(len(self.frames(end)) > 2, animated, end)

    def test_an_effect_takes_no_click_and_leaves_no_trace(self):
        self.animate()
        self.launch(*BOARD)
        box = self.box(2, 1)
        hidden = self.picture(box)
        self.win()
        self.click_box(self.label.box)
        self.expect_status(READY)
        self.assertEqual(self.picture(box), hidden)
        self.lose()

    def test_buttons_undo_a_loss_and_retry(self):
        self.launch(*BOARD)
        before = self.box(0, 0)
        self.lose()
        self.find("Show Why")
        self.assertEqual(self.buttons(), BUTTONS)
        self.assertEqual(self.box(0, 0), before)
        self.push("Undo")
        self.expect_board("02### 03### 02###")
        self.assertEqual(self.buttons(), [])
        self.click(4, 0)
        self.expect(self.buttons, BUTTONS[:2])
        self.key("Tab")
        self.wait(lambda: self.focus() == "Retry" or self.key("Tab"), "Retry")
        self.key("space")
        self.expect_status(READY)
        self.expect(self.focus, (4, 0))

    def test_the_strip_does_not_wait_for_the_history(self):
        data = Path(self.home["XDG_DATA_HOME"], "saper")
        data.mkdir(parents=True)
        with open(data / "history.sqlite.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            self.launch(*BOARD)
            self.win()
            self.find("100%")
            self.find(KNOWN)
            self.assertEqual(self.buttons(), BUTTONS[:2])
            self.assertFalse((data / "history.sqlite").exists())

    def test_the_solver_ends_with_the_strip_too(self):
        self.launch("--size", "4x4", "--mines", "3", "--mode", "no-guess")
        self.key("a")
        self.expect_status(WON)
        self.find("Efficiency")
        self.assertEqual(self.buttons(), BUTTONS[:2])

    def figure(self, title):
        """Return the value that stands under the title."""
        names = [node.name for node in self.window.showing()]
        return title in names and names[names.index(title) + 1]

    def test_guesses_are_counted_and_a_chord_is_one(self):
        self.launch(*layout(".. .*"))
        self.click(0, 0)
        self.click(1, 1, 3)
        self.click(0, 0, 2)
        self.expect_status(WON)
        self.expect(lambda: self.figure("Guesses"), "1")
        self.assertFalse(self.figure("Est. time"))

    def test_a_loss_has_an_estimated_time(self):
        self.launch(*BOARD)
        self.lose()
        self.expect(lambda: self.figure("Guesses"), "0")
        self.expect(lambda: self.figure("3BV"), "1/2")
        self.expect(lambda: self.figure("Fewest"), "2")
        time, estimate = (float(self.figure(title).removeprefix("0:"))
                          for title in ("Time", "Est. time"))
        self.assertAlmostEqual(estimate, 2 * time)

    def test_the_figures_fit_the_narrowest_window_in_polish(self):
        self.launch(*BOARD, env=self.desktop.locale("pl_PL"),
                    status=re.compile(".+"))
        nodes = [node for node in self.window.showing()
                 if node.role == "push button"
                 and re.search(r"1, .* [13]$", node.name)]
        for node in nodes:
            self.click_box(node.box)
        self.find("1/2")
        first, last = self.find("Czas").box, self.find("Strzały").box
        window = self.window.box
        self.assertGreaterEqual(first.x, window.x)
        self.assertLessEqual(last.x + last.width, window.x + window.width)

    def test_the_fewest_clicks_come_beside_the_clicks(self):
        self.launch(*layout("... .*. ..."))
        for cell in (0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2):
            self.click(*cell)
        self.expect(lambda: (self.figure("Clicks"), self.figure("Fewest")), ("8", "5"))

    def test_a_figure_explains_itself(self):
        self.launch(*BOARD)
        self.win()
        figure = self.find("100%")
        meaning = figure.call("org.freedesktop.DBus.Properties", "Get", "(ss)",
                              "org.a11y.atspi.Accessible", "Description")
        self.assertIn("clicks that were needed", meaning)
        self.desktop.xdotool("mousemove", 0, 0)
        self.key(*["Tab"] * 6)
        self.expect(self.focus, "100%")
        self.expect(self.count_windows, 2)
        self.key("Tab", "Tab")
        self.expect(self.count_windows, 1)
        self.desktop.xdotool("mousemove", *figure.box.centre)
        self.expect(self.count_windows, 2)

    def test_hover_outlives_a_window_closed_on_a_figure(self):
        self.launch(*BOARD)
        self.win()
        figure = self.find("100%").box
        self.key("ctrl+e")
        self.window = self.find("Replay", "frame")
        self.expect_board("02*20 03*30 02*20")
        self.desktop.xdotool("mousemove", 0, 0)
        self.wait(lambda: self.focus() == "100%" or self.key("shift+Tab"),
                  "a figure")
        self.expect(self.count_windows, 3)
        self.key("ctrl+w")
        self.expect(self.count_windows, 1)
        self.desktop.xdotool("mousemove", *figure.centre)
        self.expect(self.count_windows, 2)

    def test_expert_opens_whole_in_every_language(self):
        for name in None, "pl_PL", "zh_CN":
            self.launch("--size", "30x16", "--mines", "99",
                        env=name and self.desktop.locale(name),
                        status=re.compile(".+"))
            self.expect(lambda: [
                node.box[2:] for node in self.window.showing()
                if node.role == "push button" and "30" in node.name][-1:],
                [(30, 30)])


if __name__ == "__main__":
    main("localedef")
