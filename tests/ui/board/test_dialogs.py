"""Menus and dialogs, which are built only when first shown."""

import re

from harness import WindowTest, main


class Dialogs(WindowTest):
    def setUp(self):
        super().setUp()
        self.launch()

    def choose(self, menu, item):
        self.click_box(self.find(menu, "toggle button").box)
        self.click_box(self.find(item).box)

    def open_dialog(self, menu, item):
        game = self.desktop.active_window()
        self.choose(menu, item)
        self.desktop.xdotool("mousemove", 0, 0)
        self.wait(lambda: self.desktop.active_window() not in (None, game),
                  "a dialog")
        return game

    def test_help_opens_and_closes_twice(self):
        for item in ("How to Play", "Keyboard Shortcuts", "About Saper") * 2:
            game = self.open_dialog("Main Menu", item)
            self.key("Escape")
            self.expect(self.desktop.active_window, game)

    def test_name_is_kept(self):
        for typed in "Ola <b>", "":
            self.launch(env={"GSETTINGS_BACKEND": "keyfile"})
            game = self.open_dialog("Main Menu", "Preferences")
            self.key("alt+n")
            if typed:
                self.desktop.xdotool("type", typed)
            entry = self.wait(lambda: next(
                (node for node in self.app.showing() if node.role == "text"), None), "the entry")
            self.expect(lambda: entry.call("org.a11y.atspi.Text", "GetText", "(ii)", 0, -1),
                        "Ola <b>")
            self.key("Escape")
            self.expect(self.desktop.active_window, game)

    def test_level_menu(self):
        self.choose(re.compile("Quick.*"), re.compile("Beginner.*"))
        self.expect_board("######### " * 9)

    def test_custom_board_keeps_one_cell_safe(self):
        self.open_dialog(re.compile("Quick.*"), re.compile("Custom.*"))
        self.key("3", "Tab", "2", "Tab", "9", "9", "Return")
        self.expect_board("### ###")
        self.click(0, 0)
        self.expect_board("3** ***")


if __name__ == "__main__":
    main()
