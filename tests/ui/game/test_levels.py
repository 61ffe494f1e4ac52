"""The level menu, and the keys and the wheel that change the board."""

from harness import READY, WHEEL_DOWN, WHEEL_UP, WindowTest, layout, main


class Levels(WindowTest):
    def describe(self, name):
        return self.find(name, "radio menu item").call(
            "org.freedesktop.DBus.Properties", "Get", "(ss)",
            "org.a11y.atspi.Accessible", "Description")

    def test_menu_describes_its_choices(self):
        self.launch()
        self.click_box(self.find("Quick").box)
        self.assertEqual(self.describe("Expert"), "30×16, 99 mines")
        self.assertIn("may have to guess", self.describe("Classic"))
        self.key("8")
        self.expect_board("######## " * 8)
        self.expect_status(READY)

    def test_keys_choose_a_level_and_retry(self):
        self.launch(*layout("*... .... ...*"))
        self.click(3, 0)
        self.expect_status("Mines left: 2")
        self.key("F3")
        self.expect_board("#### #### ####")
        self.click(1, 0)
        self.key("1")
        self.find("Undo", "push button")
        self.expect_board("######### " * 9)
        for key, level in (("KP_2", "Intermediate"), ("3", "Expert")):
            self.key(key)
            self.find(level, "toggle button")
        self.key("ctrl+z")
        self.expect_board("#1## #### ####")

    def test_wheel_zooms_with_ctrl(self):
        self.launch()
        self.click(1, 1, WHEEL_UP)
        for wheel, size in ((WHEEL_UP, 36), (WHEEL_DOWN, 30)):
            self.point(3, 2)
            self.desktop.xdotool("keydown", "ctrl", "click", wheel,
                                 "keyup", "ctrl")
            self.expect(lambda: self.box(0, 0).width, size)


if __name__ == "__main__":
    main()
