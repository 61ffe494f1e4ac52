"""What a plain game does without: librsvg and the OpenGL driver."""

import subprocess
from pathlib import Path

from harness import LOST, RIGHT, WindowTest, layout, main

# An icon theme in SVG alone, as many are.
ICONS = ("open-menu", "pan-down", "view-refresh", "window-close",
         "window-maximize", "window-minimize", "window-restore")
INDEX = """[Icon Theme]
Name=Vector
Directories=all
[all]
Size=16
Type=Scalable
"""
SQUARE = """<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">
<path d="M0 0h16v16H0z"/></svg>"""


class Weight(WindowTest):
    def use_svg_icons(self):
        theme = Path(self.home["XDG_DATA_HOME"], "icons/Vector")
        (theme / "all").mkdir(parents=True)
        (theme / "index.theme").write_text(INDEX)
        for name in ICONS:
            (theme / f"all/{name}-symbolic.svg").write_text(SQUARE)
        path = Path(self.home["XDG_CONFIG_HOME"], "gtk-3.0/settings.ini")
        path.write_text(path.read_text() + "gtk-icon-theme-name=Vector\n")

    def without_loaders(self):
        loaders = Path(self.home["HOME"], "loaders.cache")
        loaders.write_text("# PNG and JPEG are built in.\n")
        return {"GDK_PIXBUF_MODULE_FILE": str(loaders)}

    def flag_and_lose(self, env=None):
        self.launch(*layout(".*.."), env=env)
        self.click(0, 0)
        self.click(2, 0, RIGHT)
        self.click(1, 0)
        self.expect_status(LOST)

    def count_windows(self):
        """None if a window went away during the search."""
        try:
            return len(self.desktop.xdotool(
                "search", "--onlyvisible", "--pid", self.process.pid).split())
        except subprocess.CalledProcessError:
            return None

    def test_a_game_loads_neither_librsvg_nor_opengl(self):
        self.use_svg_icons()
        subprocess.run(["xprop", "-root", "-remove", "GDK_VISUALS"],
                       env=self.desktop.env, check=True, capture_output=True)
        self.flag_and_lose()
        maps = Path(f"/proc/{self.process.pid}/maps").read_text()
        self.assertEqual([name for name in ("libgtk-3", "librsvg", "libGL")
                          if name in maps], ["libgtk-3"])

    def test_a_game_is_played_without_an_svg_loader(self):
        self.flag_and_lose(self.without_loaders())

    def test_the_menu_of_levels_needs_no_svg_loader(self):
        self.launch(*layout(".*.."), env=self.without_loaders())
        self.click_box(self.find("4×1/1").box)
        self.wait(lambda: self.count_windows() > 1, "the menu")
        self.key("Escape")
        self.expect(self.count_windows, 1)

    def test_the_window_has_an_icon(self):
        self.launch(*layout(".*.."))
        icon = subprocess.check_output(
            ["xprop", "-id", self.desktop.active_window(), "-notype", "-len",
             "8", "32c", "_NET_WM_ICON"], env=self.desktop.env, text=True)
        self.assertIn("= 128", icon)


if __name__ == "__main__":
    main("xprop")
