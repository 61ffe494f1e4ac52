"""Gives saper-cli boards in every way that it takes them. The first argument is the program."""

import json
import struct
import unittest
import zlib

from test_solver import Case

ROWS = "# # #\n1 2 1\n"
LAYOUT = ["*...", "....", "...*"]
LINK = "https://example.org/#/editor?b=43&m=g08"
BEGINNER = "1########\n" + "#########\n" * 8


def paint(x, y):
    """Returns a pixel of 8×8 cells: raised ones with a smudge at 1,2, then 1s, then empty ones."""
    (column, across), (row, down) = divmod(x - 10, 20), divmod(y - 10, 20)
    if not (0 <= column < 8 and 0 <= row < 8):
        return 64, 64, 64
    if (column, row) == (1, 2) and 2 < across < 17 and 2 < down < 17:
        return x * 97 % 256, y * 57 % 256, x * y % 256
    if column < 4:
        return (255 if min(across, down) < 2 else 128 if max(across, down) > 17 else 192,) * 3
    if column == 4 and 8 < across < 12 and 3 < down < 17:
        return 0, 0, 255
    return (128 if min(across, down) == 0 else 192,) * 3


def make_png(side=180):
    rows = b"".join(b"\0" + bytes(value for x in range(side) for value in paint(x, y))
                    for y in range(side))
    chunks = (b"IHDR" + struct.pack(">2I5B", side, side, 8, 2, 0, 0, 0),
              b"IDAT" + zlib.compress(rows), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks)


class Pictures(Case):
    def test_doubts_are_told(self):
        (self.folder / "shot").write_bytes(make_png())
        for command in "info", "odds", "hint":
            result = json.loads(self.run_cli(command, "--json", "shot")[1])
            self.assertIn([1, 2], result["doubtful"])
        for command in ("odds", "shot"), ("hint", "shot"), ("convert", "shot", "out.mine"):
            self.assertRegex(self.run_cli(*command)[2], "may be misread.*row 3, column 2")
        self.assertRegex((self.folder / "out.mine").read_text(), "^8x8x10\nHHHH1000\n")


class Totals(Case):
    def test_unknown_is_asked_for(self):
        for command in ("odds", "-"), ("hint", "-"), ("convert", "-", "out.mine"):
            status, output, errors = self.run_cli(*command, text=ROWS)
            self.assertEqual((status, output), (1, ""))
            self.assertRegex(errors, "standard input: .*3×2.*--mines N")
        self.assertFalse((self.folder / "out.mine").exists())

    def test_option_gives_it(self):
        self.assertEqual(self.ask("odds", ROWS, "--json", "--mines", "2"),
                         {"file": "-", "exact": True, "odds": [[1, 0, 1], [None] * 3]})
        self.assertEqual(self.ask("hint", ROWS, "--json", "--mines=2")["exact"], True)
        self.ask("convert", ROWS, "out.mine", "--mines", "2")
        self.assertEqual((self.folder / "out.mine").read_text(), "3x2x2\nHHH\n121\n")

    def test_assumed_is_said(self):
        status, output, errors = self.run_cli("odds", "--json", "-", text=BEGINNER)
        result = json.loads(output)
        self.assertEqual((status, result["assumed_mines"]), (0, 10))
        self.assertAlmostEqual(result["odds"][8][8], 9 / 77)
        self.assertRegex(errors, "assumed to be 10.*--mines N")

        result = self.ask("odds", BEGINNER, "--json", "--mines", "12")
        self.assertNotIn("assumed_mines", result)
        self.assertAlmostEqual(result["odds"][8][8], 11 / 77)

    def test_bad_option(self):
        for text, mines, cause in ((ROWS, "6", "0 to 5"), (ROWS, "two", "“two”"),
                                   ("2\n" + ROWS, "3", "contradicts")):
            status, output, errors = self.run_cli("odds", "-", "--mines", mines, text=text)
            self.assertEqual((status, output), (2, ""))
            self.assertIn(cause, errors)


class Ways(Case):
    def test_every_board_by_every_way(self):
        code = self.run_cli("new", "--board", LINK, "--code")[1].strip()
        for text in (LINK, code, "4x3:2,0,u801", "https://example.org/mines.html#4x3:2,0,u801",
                     "\n".join(LAYOUT)):
            (self.folder / "board").write_text(text + "\r\n", encoding="utf-16")
            for source in text, "board", "-":
                for command in ("info",), ("new", "--board"):
                    with self.subTest(text=text, source=source, command=command):
                        status, output, errors = self.run_cli(*command, source, "--json", text=text)
                        self.assertEqual((status, errors), (0, ""))
                        self.assertEqual(json.loads(output)["layout"], LAYOUT)

    def test_what_play_prints_reads_back(self):
        board = "--size", "4x3", "--mines-at", "0,0 3,2"
        for moves in "open 3 0\nmark 0 0\nmark 0 1\nmark 0 1\n", "open 3 0\nmark 0 1\nopen 0 0\n":
            self.run_cli("play", *board, "--save", "game.mine", text=moves)
            for style in (), ("--ascii",):
                lines = self.run_cli("play", *board, *style, text=moves)[1].splitlines()
                self.ask("convert", "\n".join(lines[-4:]), "read.mine")
                self.assertEqual((self.folder / "read.mine").read_text(),
                                 (self.folder / "game.mine").read_text())

    def test_layout_where_a_position_is_expected(self):
        status, _, errors = self.run_cli("odds", "-", text="\n".join(LAYOUT))
        self.assertEqual(status, 0)
        self.assertIn("read as a layout", errors)
        self.ask("convert", "\n".join(LAYOUT), "out.mbf")


if __name__ == "__main__":
    unittest.main()
