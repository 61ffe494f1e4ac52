"""The window on Wayland.

Weston runs inside the X server, which lends it a pointer and a keyboard.
A headless Weston has neither, and GTK itself complains of that.
"""

import re
import subprocess
from pathlib import Path

from accessible import ACTIVE, Box
from desktop import PATIENCE, stop, wait_for
from harness import RIGHT, SAPER, WON, WindowTest, layout, main

WIDTH, HEIGHT = 1000, 680
ENTRY = Path(__file__).parents[3] / "data/org.saper.Saper.desktop.in.in"


class Wayland(WindowTest):
    def start_weston(self, scale):
        """Its kiosk shell gives all of Weston's output to the window.

        Weston learns where the pointer is when it comes in from outside,
        so the output must not fill the screen.
        """
        desktop, socket = self.desktop, f"wayland-{scale}"
        desktop.xdotool("mousemove", 0, 0)
        weston = desktop.spawn(
            "weston", "--no-config", "--backend=x11-backend.so",
            "--shell=kiosk-shell.so", "--use-pixman", f"--socket={socket}",
            f"--width={WIDTH // scale}", f"--height={HEIGHT // scale}",
            f"--scale={scale}")
        self.addCleanup(stop, weston)
        wait_for((desktop.folder / socket).exists, "Weston")
        info = subprocess.check_output(
            ["xwininfo", "-id", wait_for(desktop.active_window, "its output")],
            env=desktop.env, text=True)
        self.left, self.top = map(int, re.findall(r"Absolute.*: +(\d+)", info))
        self.scale = scale
        return {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": socket}

    def box(self, x, y):
        box = Box(*(self.scale * n for n in super().box(x, y)))
        return box._replace(x=self.left + box.x, y=self.top + box.y)

    def expect_keyboard(self):
        self.wait(lambda: any(w.has(ACTIVE) for w in self.app.children),
                  "the keyboard")

    def is_painted(self):
        first, last = (self.desktop.picture(*self.box(x, 1)) for x in (0, 3))
        return first == last and first != first[:4] * (len(first) // 4)

    def play(self, scale):
        self.launch(*layout("..*. ...."), env=self.start_weston(scale))
        self.expect(lambda: self.window.box.width * scale, WIDTH)
        self.wait(self.is_painted, "the board on the screen")
        self.click(0, 0)
        self.expect_board("01## 01##")
        self.click(2, 0, RIGHT)
        self.expect_board("01F# 01##")
        for cell in (2, 1), (3, 0), (3, 1):
            self.click(*cell)
        self.expect_status(WON)
        self.key("ctrl+q")
        self.process.wait(PATIENCE)
        self.quit()

    def test_game_is_won(self):
        self.play(scale=1)

    def test_game_is_won_at_scale_2(self):
        self.play(scale=2)

    def app_ids(self):
        """Return each window's id at its first picture, from the protocol."""
        log = Path(f"/proc/self/fd/{self.log.fileno()}").read_text()
        return [re.findall(r'set_app_id\("(.*)"', before_picture)[-1]
                for window in log.split(".get_toplevel(")[1:]
                for before_picture, *rest in [window.split(".damage(")]
                if rest]

    def test_every_window_has_the_id_of_the_desktop_entry(self):
        self.launch(env={**self.start_weston(1), "WAYLAND_DEBUG": "client"})
        self.expect(self.app_ids, ["org.saper.Saper"])
        self.key("ctrl+comma")
        self.expect(self.app_ids, ["org.saper.Saper"] * 2)
        self.assertEqual(self.app.name, "saper")
        self.key("Escape")
        self.expect(lambda: len(self.app.children), 1)
        stop(self.process)
        self.quit()


class Name(WindowTest):
    """Beside the app id, the program keeps its short name."""

    def test_x11_class_is_that_of_the_desktop_entry(self):
        self.launch()
        names = subprocess.check_output(
            ["xprop", "-id", self.desktop.active_window(), "WM_CLASS"],
            env=self.desktop.env, text=True)
        self.assertIn(re.search("StartupWMClass=(.+)", ENTRY.read_text())[1],
                      re.findall('"(.*?)"', names))

    def test_messages(self):
        def run(option):
            return subprocess.run([SAPER, option], env=self.desktop.env,
                                  text=True, capture_output=True)

        self.assertRegex(run("--help").stdout, r"Usage:\s+saper ")
        self.assertRegex(run("--no-such-option").stderr, "^saper: ")


if __name__ == "__main__":
    main("weston", "xwininfo", "xprop")
