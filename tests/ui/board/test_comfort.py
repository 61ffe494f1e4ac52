"""Undo, pause, results, preferences, other ways to mark, and sizes."""

import ctypes
import json
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from desktop import PATIENCE, stop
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
        self.find("A board that you could know does not count for the best "
                  "times.")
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


class CachingClient(WindowTest):
    """What libatspi makes of a grid that gains and loses buttons."""

    def connect(self):
        log = tempfile.TemporaryFile("w+")
        self.addCleanup(log.close)
        client = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("atspi_client.py")],
            env=self.desktop.env, text=True, stdin=subprocess.PIPE,
            stdout=subprocess.PIPE, stderr=log)
        self.addCleanup(client.stdout.close)
        self.addCleanup(stop, client)
        return client, log

    def expect_same_cells(self, client):
        def agrees():
            print(file=client.stdin, flush=True)
            return json.loads(client.stdout.readline()) == [
                [cells[x, y][1].name, i] for cells in [self.cells()]
                for i, (y, x) in enumerate(sorted(c[::-1] for c in cells))]

        self.wait(agrees, "the client to see the cells in reading order")

    def disconnect(self, client, log):
        client.stdin.close()
        client.wait(PATIENCE)
        log.seek(0)
        self.assertEqual(log.read()[:500], "")

    def follow(self, *changes):
        """One client is there throughout, and another comes after each."""
        early, early_log = self.connect()
        self.expect_same_cells(early)
        for change in changes:
            before = len(self.cells())
            change()
            self.wait(lambda: len(self.cells()) != before, "another grid")
            self.visit()
            self.expect_same_cells(early)
        self.disconnect(early, early_log)

    def choose(self, old, new):
        self.click_box(self.find(old, "toggle button").box)
        self.click_box(self.find(new).box)

    def visit(self):
        client, log = self.connect()
        self.expect_same_cells(client)
        self.disconnect(client, log)

    def test_client_after_a_smaller_level(self):
        self.launch("--level", "intermediate")
        self.visit()
        self.choose("Intermediate", "Beginner")
        self.expect_board("######### " * 9)
        self.visit()

    def test_levels(self):
        self.launch("--level", "intermediate")
        self.follow(lambda: self.choose("Intermediate", "Beginner"),
                    lambda: self.choose("Beginner", "Quick"),
                    lambda: self.choose("Quick", "Intermediate"))

    def test_zoom(self):
        self.launch("--size", "100x3", "--mines", "1")
        self.follow(lambda: self.key("ctrl+plus"), lambda: self.key("ctrl+0"))


class Resolution(WindowTest):
    """The test stands in for the desktop's XSETTINGS manager."""

    def setUp(self):
        super().setUp()
        self.x = x = ctypes.CDLL("libX11.so.6")
        x.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(
            x.XOpenDisplay(self.desktop.env["DISPLAY"].encode()))
        self.addCleanup(x.XCloseDisplay, self.display)
        self.root = ctypes.c_ulong(x.XDefaultRootWindow(self.display))

    def atom(self, name):
        return ctypes.c_ulong(self.x.XInternAtom(self.display, name, 0))

    def put(self, window, name, kind, data):
        self.x.XChangeProperty(self.display, window, self.atom(name),
                               self.atom(kind), 8, 0, data, len(data))
        self.x.XSync(self.display, 0)

    def set_resource(self, dpi):
        self.put(self.root, b"RESOURCE_MANAGER", b"STRING",
                 b"Xft.dpi: %d\n" % dpi)

    def manage_settings(self):
        zero = ctypes.c_ulong(0)
        self.manager = ctypes.c_ulong(self.x.XCreateSimpleWindow(
            self.display, self.root, 0, 0, 1, 1, 0, zero, zero))
        self.x.XSetSelectionOwner(self.display, self.atom(b"_XSETTINGS_S0"),
                                  self.manager, zero)

    def set_setting(self, dpi):
        self.put(self.manager, b"_XSETTINGS_SETTINGS", b"_XSETTINGS_SETTINGS",
                 struct.pack("<4xII2xH8sIi", dpi, 1, 7, b"Xft/DPI", dpi,
                             dpi * 1024))

    def expect_size(self, size):
        self.expect(lambda: self.box(0, 0)[2:], (size, size))

    def test_default_least_and_largest(self):
        self.set_resource(144)
        self.launch("--size", "20x1", "--mines", "1")
        self.expect_size(45)
        self.launch("--size", "60x2", "--mines", "1")
        self.expect_size(45)  # 22 pixels would fit, but are too few
        self.launch("--size", "50x2", "--mines", "1")
        self.expect_size(26)
        for size in 31, 37, 44, 53, 64, 77, 92, 110, 132, 158, 180, 180:
            self.key("ctrl+plus")
            self.expect_size(size)

    def test_a_drill_stays_whole(self):
        self.set_resource(144)
        self.launch()
        self.key("ctrl+l")
        self.window = self.find("Learn", "frame")
        self.click_box(self.find("Skip Example").box)
        self.expect(lambda: len(self.cells()), 8 * 6)
        self.wait(lambda: self.box(0, 0).width >= 38, "large cells")
        self.key("ctrl+w")
        self.expect(lambda: self.desktop.active_window("getwindowname"),
                    "Saper")

    def test_window_scale_counts_once(self):
        """AT-SPI gives extents in the units of the scaled window."""
        self.set_resource(192)
        for env in {}, {"GDK_DPI_SCALE": "0.5"}:
            self.launch("--size", "100x2", "--mines", "1",
                        env={"GDK_SCALE": "2", **env})
            self.expect_size(30)

    def test_change_while_running(self):
        self.manage_settings()
        self.set_setting(96)
        self.launch()
        self.expect_size(30)
        for dpi, size in (144, 45), (192, 60), (96, 30):
            self.set_setting(dpi)
            self.expect_size(size)
            self.assertTrue(self.window.box.contains(self.box(19, 3)))


if __name__ == "__main__":
    main()
