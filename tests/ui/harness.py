"""Plays the real window with real events. $SAPER names the program.

One test: meson test -C build mouse --test-args '-k chord'
A failure leaves a screenshot in $SAPER_SHOTS, if that names a folder.
Under ASan a leak of Saper's fails the test; see leaks.py.
"""

import contextlib
import os
import re
import sys
import tempfile
import time
import unittest

from gi.repository import GLib

import leaks
from accessible import DAEMON, FOCUSED, SENSITIVE, SHOWING, Registry
from desktop import PATIENCE, Desktop, missing_programs, stop, wait_for

SAPER = os.path.abspath(os.environ["SAPER"])
LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN = range(1, 6)

READY = "Click the cells to reveal them"
LOST = "GAME OVER\n\nClick here to start a new game."
WON = "You won!\n\nClick here to start a new game."

CELL_NAME = re.compile(r"(.+), row (\d+), column (\d+)")
SYMBOLS = {"hidden": "#", "flag": "F", "question mark": "?", "empty": "0",
           "mine": "*", "exploded mine": "!", "wrong flag": "X",
           **{digit: digit for digit in "12345678"}}
COMPLAINT = re.compile(r"WARNING|CRITICAL|ERROR|runtime error")


def layout(picture):
    """Return the options for rows of . and *, with spaces between them."""
    rows = picture.split()
    mines = [f"{x},{y}" for y, row in enumerate(rows)
             for x, cell in enumerate(row) if cell == "*"]
    return ["--size", f"{len(rows[0])}x{len(rows)}",
            "--mines-at", " ".join(mines)]


def parse_cell(name):
    """Return (x, y) and the ASCII symbol, or None if it names no cell."""
    match = CELL_NAME.fullmatch(name)
    return match and ((int(match[3]) - 1, int(match[2]) - 1),
                      SYMBOLS[match[1]])


class WindowTest(unittest.TestCase):
    """A class shares a desktop; each test has a home of its own."""

    maxDiff = None
    must_trace = False
    tracing = False

    def run(self, result=None):
        """A test that leaks runs again, slowly, to find whose leak it is."""
        result = super().run(result)
        if self.must_trace and not self.tracing:
            again = type(self)(self._testMethodName)
            again.tracing = True
            again.run(result)
        return result

    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop()
        cls.addClassCleanup(cls.desktop.close)
        cls.registry = Registry(cls.desktop)

    def setUp(self):
        self.home = self.desktop.new_home()
        self.process = None
        self.addCleanup(self.quit)

    def launch(self, *options, env=None, status=READY, **streams):
        """Start the game. A second launch finds the data of the first."""
        self.quit()
        self.log = tempfile.TemporaryFile("w+", errors="replace")
        self.desktop.xdotool("mousemove", 0, 0)
        self.process = self.desktop.spawn(
            SAPER, *options, stderr=self.log, **streams,
            env={**self.home, "G_DEBUG": "fatal-warnings", **(env or {}),
                 **(leaks.TRACING if self.tracing else {})})
        pid = self.process.pid
        self.app = self.wait(lambda: self.registry.application(pid), "AT-SPI")
        self.expect_keyboard()
        self.window = self.app.children[0]
        self.label = self.find(status)

    def expect_keyboard(self):
        self.expect(lambda: self.desktop.active_window("getwindowpid"),
                    str(self.process.pid))

    def quit(self):
        """Close the window as a player does; fail if it ever complained."""
        process, self.process = self.process, None
        if process is None:
            return
        try:
            if process.poll() is None:
                self.key("alt+F4")
                process.wait(PATIENCE)
        finally:
            stop(process)
            with self.log:
                self.log.seek(0)
                errors, lost = leaks.split_off(self.log.read())
        self.must_trace |= bool(lost)
        self.assertEqual(leaks.of_saper(lost), [])
        self.assertNotRegex(errors, COMPLAINT)
        self.assertEqual(process.returncode, 0, errors)

    def wait(self, read, what):
        def attempt():
            self.assertIsNone(self.process.poll(), "the game has ended")
            # A widget may go away between two questions about it.
            with contextlib.suppress(GLib.Error):
                return read()

        try:
            return wait_for(attempt, what)
        except AssertionError:
            if folder := os.environ.get("SAPER_SHOTS"):
                self.desktop.screenshot(f"{folder}/{self.id()}.png")
            raise

    def expect(self, read, expected):
        try:
            self.wait(lambda: read() == expected, repr(expected))
        except AssertionError:
            self.assertEqual(read(), expected)

    def expect_status(self, text):
        self.expect(lambda: self.label.name, text)

    def expect_board(self, picture):
        """The picture is rows of ASCII cells, with spaces between them."""
        self.expect(self.board, picture.split())

    def find(self, pattern, role=None):
        """Wait for a widget on the screen with this name or re.Pattern."""
        if isinstance(pattern, str):
            pattern = re.compile(re.escape(pattern))
        return self.wait(lambda: next(
            (node for node in self.app.showing()
             if pattern.fullmatch(node.name) and role in (None, node.role)),
            None), pattern.pattern)

    def cells(self):
        """Map each (x, y) in view to its symbol and its accessible."""
        return {cell[0]: (cell[1], node) for node in self.window.showing()
                if (cell := parse_cell(node.name))}

    def board(self):
        cells, rows = self.cells(), {}
        for x, y in sorted(cells):
            rows[y] = rows.get(y, "") + cells[x, y][0]
        return list(rows.values())

    def focus(self):
        """Return the focused cell's (x, y), or else the focused name."""
        for node in self.window.showing():
            if node.has(FOCUSED):
                cell = parse_cell(node.name)
                return cell[0] if cell else node.name
        return None

    def box(self, x, y):
        return self.wait(lambda: self.cells().get((x, y)),
                         f"cell {x},{y}")[1].box

    def point(self, x, y):
        self.desktop.xdotool("mousemove", *self.box(x, y).centre)

    def press(self, button):
        self.desktop.xdotool("mousedown", button)

    def release(self, button):
        self.desktop.xdotool("mouseup", button)

    def click(self, x, y, button=LEFT, times=1):
        self.click_box(self.box(x, y), button, times)

    def click_box(self, box, button=LEFT, times=1):
        # With no delay at all, presses are lost even to a bare GTK window.
        self.desktop.xdotool("mousemove", *box.centre, "click", "--delay", 5,
                             "--repeat", times, button)

    def choose_file(self, key, title, path):
        self.key(key)
        self.expect(lambda: self.desktop.active_window("getwindowname"), title)
        self.key("ctrl+l", "ctrl+a")
        self.desktop.xdotool("type", path)
        self.accept_chooser(title.split()[0])

    def accept_chooser(self, button):
        """GTK ignores the button for as long as it is completing the name."""
        accept = self.find(button, "push button")

        def is_gone():
            if all(child.role != "file chooser" or not child.has(SHOWING)
                   for child in self.app.children):
                return True
            if accept.has(SENSITIVE):
                accept.activate()
            time.sleep(0.3)

        self.wait(is_gone, "the chooser to close")

    def key(self, *keys):
        self.desktop.xdotool("key", *keys)


def main(*programs):
    if missing := missing_programs(DAEMON or "at-spi2-registryd", *programs):
        print("skipped, for want of", ", ".join(missing))
        sys.exit(77)
    unittest.main(verbosity=2)
