"""The Learn window, with answers worked out from what it shows."""

import re

from accessible import Box
from harness import RIGHT, WindowTest, main

TASK = "Open a cell that must be safe, or flag one that must be a mine."
PRAISE = re.compile("Right! .*")


class Learn(WindowTest):
    def title(self):
        return self.desktop.active_window("getwindowname")

    def learn(self):
        self.launch()
        self.key("ctrl+l")
        self.expect(self.title, "Learn")
        self.window, = (window for window in self.app.children
                        if window.name == "Learn")
        self.find(TASK)

    def quit(self):
        if self.process is not None and self.title() == "Learn":
            self.key("ctrl+w")
            self.wait(lambda: self.title() not in (None, "Learn"), "the game")
        super().quit()

    def deduce(self, mine):
        """Return a cell that one number proves to be a mine, or safe."""
        self.find(TASK)
        shown = {cell: symbol for cell, (symbol, _) in self.cells().items()}
        for (x, y), symbol in shown.items():
            around = [(i, j) for i, j in shown
                      if abs(i - x) <= 1 and abs(j - y) <= 1]
            hidden = [cell for cell in around if shown[cell] == "#"]
            flags = sum(shown[cell] == "F" for cell in around)
            if hidden and symbol == str(flags + mine * len(hidden)):
                return hidden[0]
        self.fail(f"no single number proves anything in {self.board()}")

    def test_mastery_survives_a_restart(self):
        self.learn()
        for count in range(5):
            self.find(f"Finding Mines, {count} of 5 right")
            cell = self.deduce(mine=True)
            self.click(*cell, RIGHT)
            self.find(re.compile("Right! .*mastered this lesson.")
                      if count == 4 else PRAISE)
            self.assertEqual(self.cells()[cell][0], "F")
            self.key("Return")
        self.learn()
        self.find("Finding Mines, Mastered, 5 right answers")
        self.find(re.compile("A number that touches as many flags.*"))
        cell = self.deduce(mine=False)
        self.click(*cell)
        self.find("Finding Safe Cells, 1 of 5 right")
        self.assertNotEqual(self.cells()[cell][0], "#")

    def test_a_wrong_answer_is_explained_and_earns_nothing(self):
        heard = self.registry.listen()
        self.learn()
        x, y = self.deduce(mine=True)
        before = self.board()
        self.click(x, y)
        text = self.find(re.compile(
            f"No, that cell is a mine. .* row {y + 1}, column {x + 1} "
            "is a mine.")).name
        self.wait(lambda: text in heard(), "an announcement")
        self.assertEqual(self.board(), before)
        self.key("f")
        self.find(PRAISE)
        self.find("Finding Mines, 0 of 5 right")

    def test_show_me_in_another_lesson(self):
        self.learn()
        self.click_box(self.find("The 1-2-1 Pattern, 0 of 5 right").box)
        self.find(re.compile("Along a wall of hidden cells, 1-2-1.*"))
        self.find(TASK)
        self.click_box(self.find("Show Me").box)
        text = self.find(re.compile(".*This is the 1-2-1 pattern.")).name
        self.key("f" if "is a mine" in text else "space")
        self.find(PRAISE)
        self.find("The 1-2-1 Pattern, 0 of 5 right")

    def test_fits_a_small_screen(self):
        self.learn()
        self.assertTrue(Box(0, 0, 1366, 768).contains(self.window.box))
        self.assertEqual(len(self.cells()), 8 * 6)


if __name__ == "__main__":
    main()
