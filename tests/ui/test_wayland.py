"""The window on Wayland.

Weston runs inside the X server, which lends it a pointer and a keyboard.
A headless Weston has neither, and GTK itself complains of that.
"""

from accessible import ACTIVE, Box
from desktop import PATIENCE, stop, wait_for
from harness import RIGHT, WON, WindowTest, layout, main


class Wayland(WindowTest):
    def start_weston(self, scale):
        """Its kiosk shell gives the whole screen to the window."""
        desktop, socket = self.desktop, f"wayland-{scale}"
        weston = desktop.spawn(
            "weston", "--no-config", "--backend=x11-backend.so",
            "--shell=kiosk-shell.so", "--use-pixman", "--fullscreen",
            f"--width={desktop.width // scale}",
            f"--height={desktop.height // scale}",
            f"--socket={socket}", f"--scale={scale}")
        self.addCleanup(stop, weston)
        wait_for((desktop.folder / socket).exists, "Weston")
        self.scale = scale
        return {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": socket}

    def box(self, x, y):
        return Box(*(self.scale * n for n in super().box(x, y)))

    def expect_keyboard(self):
        self.wait(lambda: any(w.has(ACTIVE) for w in self.app.children),
                  "the keyboard")

    def play(self, scale):
        self.launch(*layout("..*. ...."), env=self.start_weston(scale))
        self.expect(lambda: self.window.box.width * scale, self.desktop.width)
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


if __name__ == "__main__":
    main("weston")
