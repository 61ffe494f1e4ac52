"""What Saper draws, saper-cli reads back from a picture of the screen."""

import json
import subprocess
from pathlib import Path

import gi

from desktop import PATIENCE
from harness import RIGHT, SAPER, WindowTest, layout, main

gi.require_version("GdkPixbuf", "2.0")
from gi.repository import GdkPixbuf, GLib  # noqa: E402

MINES = """...*.*...*** .....*...*.* .........*** .*.......... ......**....
           ...*..*.*... ..*...***..* .........*.. *....*......"""
OPENED = [(0, 0), (4, 1), (10, 1), (7, 5), (4, 4), (10, 4), (8, 1), (0, 5)]
FLAGGED = [(3, 0), (1, 3), (6, 4), (9, 2)]
ROWS = """001F######## 001#3###3#8# 111######F## #F#######232 11##1#F##100
          01#####7#211 01########## 12########## ############"""


class Screenshots(WindowTest):
    def read_screen(self):
        """Return the rows that saper-cli finds, or its complaint."""
        width, height = self.desktop.width, self.desktop.height
        screen = self.desktop.picture(0, 0, width, height)
        pixels = bytearray(3 * width * height)
        for channel in range(3):
            pixels[channel::3] = screen[2 - channel::4]
        _, png = GdkPixbuf.Pixbuf.new_from_bytes(
            GLib.Bytes(pixels), GdkPixbuf.Colorspace.RGB, False, 8, width,
            height, 3 * width).save_to_bufferv("png", ["compression"], ["1"])
        run = subprocess.run(
            [Path(SAPER).with_name("saper-cli"), "info", "--json", "-"],
            input=png, env=self.desktop.env, capture_output=True,
            timeout=PATIENCE)
        return run.stderr or json.loads(run.stdout)["rows"]

    def test_every_theme(self):
        keyfile = Path(self.home["XDG_CONFIG_HOME"],
                       "glib-2.0/settings/keyfile")
        keyfile.parent.mkdir(parents=True)
        for theme in "modern", "classic", "high-contrast":
            for shade in "Adwaita", "Adwaita:dark":
                self.quit()
                keyfile.write_text(f"[org/saper/Saper]\ntile-theme='{theme}'")
                self.launch(*layout(MINES), env={"GTK_THEME": shade})
                cells = self.cells()
                for cell in OPENED:
                    self.click_box(cells[cell][1].box)
                for cell in FLAGGED:
                    self.click_box(cells[cell][1].box, RIGHT)
                self.expect_board(ROWS)
                with self.subTest(theme=theme, shade=shade):
                    self.expect(self.read_screen, ROWS.split())


if __name__ == "__main__":
    main()
