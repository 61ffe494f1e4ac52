"""Paste, drop and the command line; the ways to the editor and back."""

import itertools
import os
import pickle
import re
import select
import socket
import sqlite3
import struct
import subprocess
import sys
import zlib
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from accessible import ACTIVE, SENSITIVE
from desktop import PATIENCE, stop
from harness import LEFT, LOST, WON, WindowTest, layout, main

SMALL = layout("..*. .... ..*.")
OPENED = "01## 02## 01##"
POSITION = b"3x2x1\n1HH\nHHH\n"
TEXT, URIS, PNG = "UTF8_STRING", "text/uri-list", "image/png"
HELPED = "A game with help does not count for the best times."


def png(width, height, rows):
    def chunk(body):
        return (struct.pack(">I", len(body) - 4) + body
                + struct.pack(">I", zlib.crc32(body)))

    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (
        b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(rows), b"IEND")))


def uris(*paths):
    return {URIS: "".join(f"{path.as_uri()}\r\n" for path in paths).encode(),
            TEXT: "\n".join(map(str, paths)).encode()}


class Door(WindowTest):
    def write(self, name, data):
        path = Path(self.home["HOME"], name)
        path.write_bytes(data)
        return path

    def give(self, how, forms):
        giver = self.desktop.spawn(
            sys.executable, Path(__file__).with_name("giver.py"), how,
            self.write("forms", pickle.dumps(forms)), stdout=subprocess.PIPE)
        self.addCleanup(giver.stdout.close)
        self.addCleanup(stop, giver)
        self.assertEqual(giver.stdout.readline(), b"ready\n")
        return giver

    def paste(self, forms):
        self.give("copy", forms)
        self.key("ctrl+v")

    def drop(self, forms):
        giver = self.give("drag", forms)
        self.desktop.xdotool("mousemove", 20, 20)
        self.press(LEFT)
        x, y = self.box(1, 1).centre
        places = itertools.cycle(range(8))
        self.wait(lambda: self.desktop.xdotool("mousemove", x + next(places), y)
                  or select.select([giver.stdout], [], [], 0.05)[0], "a target")
        self.assertEqual(giver.stdout.readline(), b"accepted\n")
        self.release(LEFT)
        self.assertEqual(giver.wait(PATIENCE), 0)

    def turn_to(self, wanted):
        self.window = self.wait(lambda: next(
            (window for window in self.app.children
             if window.has(ACTIVE) and wanted(window)), None), "a window")

    @contextmanager
    def next_window(self):
        """Work in the window that opens now, and then close it."""
        before = self.window
        self.turn_to(lambda window: window != before)
        yield
        self.key("alt+F4")
        self.turn_to(lambda window: window == before)

    def play_small(self):
        self.launch(*SMALL)
        self.click(0, 0)
        self.expect_board(OPENED)

    def photograph(self):
        """Return a PNG of the window."""
        x, y, width, height = self.window.box
        pixels = self.desktop.picture(x, y, width, height)
        rgb = bytearray(3 * width * height)
        for channel in range(3):
            rgb[channel::3] = pixels[2 - channel::4]
        return png(width, height, b"".join(
            b"\0" + rgb[at:at + 3 * width]
            for at in range(0, len(rgb), 3 * width)))

    def test_paste_keeps_the_running_game(self):
        self.play_small()
        self.paste({"text/html": b"<p>"})
        self.find(re.compile("There is nothing to open.*"))
        self.paste({TEXT: b"Dear Sir,"})
        refusal = self.find(re.compile("(?!There is nothing)(?s:.*)link(?s:.*)"))
        self.expect_board(OPENED)

        self.paste({"text/plain": b"*..\r\n...\r\n\0", PNG: b"its cells"})
        self.expect_board("### ###")
        self.assertNotIn(refusal, list(self.window.showing()))
        self.find("Undo", "push button").activate()
        self.expect_board(OPENED)

        self.paste(uris(self.write("begun ż.saper", self.begun_game())))
        with self.next_window():
            self.expect_board(OPENED)
        self.expect_board(OPENED)

    def begun_game(self):
        saves = Path(self.home["XDG_DATA_HOME"], "saper/saves")
        return self.wait(lambda: next(
            (text for path in saves.glob("*.saper")
             if b"open" in (text := path.read_bytes()).partition(b"\nmoves")[2]),
            None), "the autosave")

    def test_a_slow_read_gives_way_to_the_next(self):
        pipe = Path(self.home["HOME"], "pipe")
        os.mkfifo(pipe)
        self.launch(*SMALL)
        self.paste(uris(pipe))
        with pipe.open("wb", buffering=0) as slow:
            self.paste({TEXT: b"*..\n...\n"})
            self.expect_board("### ###")
            with suppress(BrokenPipeError):
                slow.write(POSITION)
        self.click(2, 1)
        self.expect_board("#10 #10")
        self.assertEqual(self.app.children, [self.window])

    def test_drops(self):
        path = self.write("moja plansza ż.txt", b"*..\n...\n")
        self.play_small()
        self.drop(uris(path, path))
        self.find("Saper opens one file at a time.")
        with socket.create_server(("127.0.0.1", 0)) as server:
            link = f"http://127.0.0.1:{server.getsockname()[1]}/a.mine\r\n"
            self.drop({URIS: link.encode()})
            self.find(re.compile("(?s).*link.*"))
            self.assertEqual(select.select([server], [], [], 0)[0], [])
        self.drop(uris(path))
        self.expect_board("### ###")
        self.click(2, 1)
        self.expect_board("#10 #10")
        self.drop({TEXT: POSITION})
        with self.next_window():
            self.expect_board("1## ###")

    def test_screenshot_of_the_running_game_is_help(self):
        self.launch("--level=beginner", "--seed=1")
        self.click(4, 4)
        self.expect_status("Mines left: 10")
        self.desktop.xdotool("mousemove", 0, 0)
        shown = self.board()
        self.paste({PNG: png(60000, 60000, b"")})
        self.find(re.compile(".*pixels.*"))
        picture = self.wait(
            lambda: (first := self.photograph()) == self.photograph() and first,
            "the window to rest")
        self.drop({URIS: b"file:///missing.png", PNG: picture})
        with self.next_window():
            self.expect(self.board, shown)
        self.find(HELPED)

    def test_editor_takes_a_paste_and_its_entry_takes_text(self):
        self.launch(POSITION.decode(), status="Odds")
        self.expect_board("1## ###")
        self.paste({TEXT: b"4x2x2\nH2HH\nHHHH\n"})
        self.expect_board("#2## ####")
        self.key("ctrl+z")
        self.expect_board("1## ###")
        self.paste({TEXT: b"Dear Sir,"})
        self.find(re.compile("(?s).*link.*"))

        self.click_box(self.find("Columns", "spin button").box)
        self.key("ctrl+a")
        self.paste({TEXT: b"5"})
        self.expect(lambda: self.find("Columns", "spin button").call(
            "org.a11y.atspi.Text", "GetText", "(ii)", 0, -1), "5")
        self.key("Return")
        self.expect_board("1#### #####")
        self.process.terminate()
        self.process.wait(PATIENCE)

    def test_standard_input(self):
        with self.write("in", POSITION).open() as stdin:
            self.launch("-", status="Odds", stdin=stdin)
        self.expect_board("1## ###")

    def test_edit_the_game_and_its_replay(self):
        def expect_no_way():
            self.key("ctrl+shift+e", "F10")
            self.assertFalse(self.find("Edit This Position").has(SENSITIVE))
            self.key("Escape")
            self.assertEqual(self.app.children[0], self.window)

        self.launch(*SMALL)
        expect_no_way()
        self.click(0, 0)
        self.key("p")
        expect_no_way()
        self.key("p", "ctrl+shift+e")
        with self.next_window():
            self.expect_board(OPENED)
        self.click(3, 1)
        self.click(2, 0)
        self.expect_status(LOST)
        expect_no_way()

        self.key("ctrl+e")
        with self.next_window():
            for keys, moment in ((["End"], "01## 02#2 01##"),
                                 (["Home", "Right"], OPENED)):
                self.key(*keys, "ctrl+shift+e")
                with self.next_window():
                    self.expect_board(moment)
        self.key("ctrl+shift+n")
        with self.next_window():
            self.expect(lambda: set("".join(self.board())), {"#"})

    def test_play_on_resumes_and_is_not_counted(self):
        self.launch(self.write("a.mine", b"4x3x2\n01HH\n02HH\n01HH\n"),
                    status="Odds")
        editor = self.window
        self.key("ctrl+Return")
        self.turn_to(lambda window: window != editor)
        self.expect_board(OPENED)
        self.find("Mines left: 2", "push button")
        self.key("ctrl+c")
        self.find(re.compile(".* has no board code.*"))
        self.paste({TEXT: b"*..\n...\n"})
        self.expect_board("### ###")
        self.key("ctrl+z")
        self.expect_board(OPENED)
        self.click(3, 1)
        self.expect_board("01## 02#2 01##")
        self.process.terminate()
        self.process.wait(PATIENCE)

        self.launch(status="Mines left: 2")
        self.key("ctrl+z")
        self.expect_board(OPENED)
        for cell in (2, 1), (3, 0), (3, 1), (3, 2):
            self.click(*cell)
        self.expect_status(WON)
        self.find("A game played on from a position is not counted.")
        self.key("ctrl+e")
        with self.next_window():
            self.key("Home")
            self.expect_board(OPENED)
            self.assertFalse(self.find("Race", "push button").has(SENSITIVE))
        self.quit()

        path = Path(self.home["XDG_DATA_HOME"], "saper/history.sqlite")
        if path.exists():
            with closing(sqlite3.connect(path)) as history:
                self.assertEqual(
                    history.execute("SELECT * FROM games").fetchall(), [])


if __name__ == "__main__":
    main()
