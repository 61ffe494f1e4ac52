"""The position editor, by keyboard and mouse."""

import re
import signal
import struct
from pathlib import Path

from app.test_door import png
from assist.test_hints import HelpTest
from desktop import PATIENCE
from harness import MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_UP, LEFT, layout, main

QUESTION = "Save this position before closing?"
DOUBT = bytes((0xb3, 0x1a, 0xbf))  # blue first
FORGED = 3, 1


def forge(test):
    """Return a screenshot of a game, with a 3 in place of a 2."""
    test.launch(*layout("....*.... ......*.. ....*.... ....*..*. "
                        "....*.... ....*...*"))
    test.click(0, 0)
    test.wait(lambda: test.board()[5][0] == "0", "an opening")
    left, top, size, _ = test.box(0, 0)
    width, height = 9 * size + 12, 6 * size + 12
    pixels = test.desktop.picture(left - 6, top - 6, width, height)

    def paint(x, y):
        if ((x - 6) // size, (y - 6) // size) == FORGED:
            y += 2 * size
        return pixels[4 * (y * width + x):4 * (y * width + x) + 3][::-1]

    return png(width, height, b"".join(
        b"\0" + b"".join(paint(x, y) for x in range(width))
        for y in range(height)))


class Editor(HelpTest):
    def show(self, text, name="board.mine"):
        path = Path(self.home["HOME"], name)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        self.launch(path, status="Board")

    def type(self, text):
        for part in filter(None, re.split("(\n)", text)):
            self.desktop.xdotool(*(["key", "Return"] if part == "\n"
                                   else ["type", "--", part]))

    def expect_title(self, title):
        self.expect(lambda: self.desktop.active_window("getwindowname"), title)

    def discard(self):
        self.key("ctrl+w")
        self.find("Discard").activate()
        self.assertEqual(self.process.wait(PATIENCE), 0)

    def test_typing_a_board_and_saving_it(self):
        self.show("HHH\nHHH\n", "a<b>.txt")
        self.expect_title("a<b>.txt")
        self.find(re.compile("How many mines in all.*"))
        self.key("alt+s")
        self.type("5\t3\n00000\n1 1 2 1 1\nxf")
        self.expect_board("00000 11211 #F###")
        self.find("At least 3 cells are safe")
        self.expect_odds(2, 2, "proven safe")

        self.key("ctrl+Return")
        self.expect(self.focus, "Mines")
        self.type("15\n")
        self.find(re.compile(".*number of mines.*14.*"))
        self.type("2\n")
        self.find("3 cells are safe")
        self.find("Mines left: 1")
        self.key("Right")
        self.expect_odds(3, 2, "proven mine")

        self.type("08")
        self.find("This position is impossible")
        self.find(re.compile("No layout fits.*row.*"))
        self.key("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+y")
        self.find("3 cells are safe")

        picture = Path(self.home["HOME"], "proof.png")
        self.choose_file("ctrl+shift+s", "Save as Picture", picture)
        self.find(f"Saved as {picture}")
        width, height = struct.unpack_from(">2I", picture.read_bytes(), 16)
        self.assertGreater(min(width, height), 100)
        self.expect_title("• a<b>.txt")
        self.choose_file("ctrl+s", "Save Position", picture.with_suffix(".evf"))
        self.find(re.compile(".*another format.*"))
        self.assertFalse(picture.with_suffix(".evf").exists())

        # What is copied comes back, and closing leads to saving.
        self.expect_title("• a<b>.txt")
        self.key("ctrl+c", "Delete", "Home", "1")
        self.expect_board("00000 11211 1F###")
        self.key("ctrl+v")
        self.expect_board("00000 11211 #F###")
        self.key("ctrl+w")
        self.find(QUESTION)
        saved = picture.with_suffix(".mine")
        self.key("Return")
        self.expect_title("Save Position")
        self.key("ctrl+a")
        self.type(f"{saved}\n")
        self.assertEqual(self.process.wait(PATIENCE), 0)
        self.assertEqual(saved.read_text(), "5x3x2\n00000\n11211\nHFHHH\n")

    def test_the_mouse(self):
        self.show("5x3x2\nHHHHH\nHHHHH\nHHHHH\n")
        self.point(0, 0)
        self.press(LEFT)
        self.point(4, 0)
        self.release(LEFT)
        self.click(2, 1, times=3)
        self.click(0, 1, WHEEL_UP, times=3)
        self.click(0, 1, WHEEL_DOWN)
        self.click(1, 2, RIGHT)
        self.click(4, 0, MIDDLE)
        self.click_box(self.find("2", "radio button").box)
        self.key("Tab", "Left")
        self.expect(self.focus, "1")
        self.click(1, 1)
        self.cells()[3, 1][1].activate()
        self.expect_board("0000# 1121# #F###")
        self.key(*["ctrl+z"] * 6)
        self.expect_board("00000 ##### #####")

        self.key("ctrl+w")
        self.find("Cancel").activate()
        self.expect_title("• board.mine")
        self.discard()
        self.assertFalse(Path(self.home["XDG_DATA_HOME"], "saper").exists())

    def test_a_logout_keeps_the_edits(self):
        self.show("3x2x1\nHHH\nHHH\n")
        self.type("01x01")
        self.find("No safe move: you have to guess")
        self.process.send_signal(signal.SIGTERM)
        self.assertEqual(self.process.wait(PATIENCE), 0)

        self.launch()
        self.key("ctrl+shift+n")
        self.find("This position was not saved when Saper last closed.")
        self.expect_title("• Position")
        self.window = self.find("• Position", "frame")
        self.expect_board("01# 01#")
        self.key("ctrl+w")
        self.find("Discard").activate()
        self.expect_title("Saper")
        self.assertEqual(list(Path(self.home["XDG_DATA_HOME"])
                              .glob("saper/positions/*")), [])

    def test_checking_a_screenshot(self):
        self.show(forge(self), "shot.png")
        count = int(self.find(re.compile(r"\d+ doubtful cells"))
                    .name.split()[0])
        self.find(re.compile(".*, if read right"))

        def marked():
            return [cell for cell, (_, node) in self.cells().items()
                    if DOUBT in self.desktop.picture(*node.box)]

        self.expect(lambda: len(marked()), count)
        doubtful = marked()
        self.assertIn(FORGED, doubtful)
        first, second = doubtful[:2]
        self.expect(self.focus, first)
        self.assertIn("doubtful", self.odds(*first))

        # The picture has each cell, and the ring, where the board has it.
        picture = self.find("The picture that the board was read from")

        def corner(x, y):
            board, cell = self.find("Board").box, self.box(x, y)
            return self.desktop.picture(cell[0] - board[0] + picture.box[0],
                                        cell[1], 1, 1)[:3]

        self.expect(lambda: corner(*first), bytes(3))
        self.key("d")
        self.expect(lambda: corner(*second), bytes(3))
        self.assertNotEqual(corner(*first), bytes(3))
        self.key(*["Return"] * (count - 1))
        self.find("1 doubtful cell")
        self.expect(self.focus, first)
        self.type("3p")
        self.wait(lambda: not any("doubtful" in text or text == picture.name
                                  for text in self.texts()), "no doubts")
        self.assertEqual(self.cells()[first][0], "3")
        self.discard()


if __name__ == "__main__":
    main()
