"""The Learn window, with answers worked out from what it shows."""

import re

from accessible import Box
from harness import RIGHT, main
from learning import TASK, LearnTest, around, chords, deductions

CHORD_TASK = re.compile("Flag a cell that must be a mine, then chord.*")
GUESS_TASK = re.compile("Nothing can be proven here. Open.*")
# All that the first release stores, and a lesson of a later one.
STORED = ("{'all-mines': 7, 'all-flags': 5, '1-1': 3, '1-2': 0, "
          "'1-2-1': 0, '1-2-2-1': 0, 'reductions': 0, 'chains': 0, "
          "'counting': 6, 'from-the-future': 8}")


def named_cells(text):
    """Return the cells of places such as "row 2, columns 4 to 6"."""
    places = re.findall(r"rows? (\d+)(?: to (\d+))?, "
                        r"columns? (\d+)(?: to (\d+))?", text)
    return [(x, y) for top, bottom, left, right in places
            for y in range(int(top) - 1, int(bottom or top))
            for x in range(int(left) - 1, int(right or left))]


class Learn(LearnTest):
    def test_the_example_comes_first_and_can_be_seen_again(self):
        heard = self.registry.listen()
        self.learn()
        self.expect_board("00000 01121 01### 01###")
        self.hear(heard, "Look for a number.*")
        self.key("Return")
        self.hear(heard, ".*row 3, column 3 is a mine.*")
        self.find("Flag: right-click or hold a cell, or press F.")
        self.expect(self.focus, "Continue")
        self.key("Return")
        self.expect_board("00000 01121 01F## 01###")
        self.key("Return")
        self.shown(TASK)
        self.hear(heard, "Open: click or tap.*")
        self.key("alt+e")
        self.expect_board("00000 01121 01### 01###")

    def test_mastery_leads_on_and_survives_a_restart(self):
        self.store("{'all-mines': 3}")
        self.learn()
        self.key("ctrl+n")
        for count in 3, 4:
            self.find(f"Finding Mines, {count} of 5 right")
            cell = next(deductions(self.shown(TASK), mine=True))
            self.click(*cell, RIGHT)
            self.find("Mastered" if count == 4 else "Right", "label")
            self.assertEqual(self.cells()[cell][0], "F")
            self.key("Return")
        self.find("Finding Safe Cells", "label")
        self.find("Worked example")

        self.learn()
        self.find("Finding Mines, Mastered, 5 right answers")
        self.find(re.compile("A number that touches as many flags.*"))
        cell = next(deductions(self.drill(), mine=False))
        self.click(*cell)
        self.find("Finding Safe Cells, 1 of 5 right")
        self.assertNotEqual(self.cells()[cell][0], "#")

    def test_a_wrong_answer_is_explained_and_earns_nothing(self):
        heard = self.registry.listen()
        self.learn()
        x, y = next(deductions(self.drill(), mine=True))
        before = self.board()
        self.click(x, y)
        self.find("Wrong", "label")
        said = self.hear(heard, "No, that cell is a mine.* So (.*)")
        self.assertIn((x, y), named_cells(said[1]))
        self.assertEqual(self.board(), before)
        self.key("f")
        self.find("Right", "label")
        self.find("Finding Mines, 0 of 5 right")

    def test_show_me_earns_nothing(self):
        self.learn("Finding Safe Cells")
        self.drill()
        self.click_box(self.find("Show Me").box)
        self.key("space")
        self.find("Right", "label")
        self.find("Finding Safe Cells, 0 of 5 right")

    def test_a_chord_on_a_wrong_flag_kills(self):
        self.learn("Chording")

        def find_trap():
            shown = self.drill(CHORD_TASK)
            mines = set(deductions(shown, mine=True))
            for mine in mines:
                for number in chords(shown, mine):
                    for cell in set(around(shown, number, "#")) - mines:
                        return cell, number
            return None

        flag, number = self.wait(find_trap, "a cell for a wrong flag")
        before = self.board()
        self.click(*flag, RIGHT)
        self.click(*number)
        self.find("Wrong", "label")
        self.assertEqual(self.cells()[flag][0], "X")
        self.assertIn("!", "".join(self.board()))
        self.key("Return")
        self.expect(self.board, before)

    def test_stored_progress_carries_over(self):
        path = self.store(STORED)
        self.learn()
        self.find("Finding Mines, Mastered, 7 right answers")
        self.find("The 1-1 Pattern, 3 of 5 right")
        self.find("Chording", "label")

        shown = self.drill(CHORD_TASK)
        mine = next(cell for cell in deductions(shown, mine=True)
                    if chords(shown, cell))
        self.click(*mine, RIGHT)
        self.click(*chords(shown, mine)[0])
        self.find("Chording, 1 of 5 right")
        self.quit()
        self.assertIn(STORED[:-1] + ", 'chording': 1}", path.read_text())

    def test_a_guess_is_judged_by_its_odds(self):
        heard = self.registry.listen()
        self.learn("Choosing a Guess")
        shown = self.drill(GUESS_TASK)
        before = self.board()
        self.key("h")
        ring = self.hear(heard, r"The circle is at row (\d), column (\d). No .*")
        best = int(ring[2]) - 1, int(ring[1]) - 1
        self.assertEqual(shown[best], "#")
        self.click(*best)
        self.find("Right", "label")
        self.assertEqual(self.board(), before)

    def test_fits_a_small_screen(self):
        self.learn()
        self.drill()
        self.assertTrue(Box(0, 0, 1366, 768).contains(self.window.box))


if __name__ == "__main__":
    main()
