"""Proofs that are drawn, and walked step by step."""

import re
from pathlib import Path

from harness import RIGHT, WindowTest, layout, main

STEP = re.compile(r"Step (\d+) of (\d+): (.*)")
# Four numbers take part, and the proof starts with a supposition.
CHAIN = """
H11111F21011
H23F212F112F
1HHF202221F2
HHH3201F1222
HH5F102221F1
HFF3212F2211
HH4F11F3F210
HH2111122F10
""".split()
STRIPED, DOTTED = (0xf0, 0x8a, 0x12), (0xb8, 0xf5, 0xe8)
SHADED, SAFE = (0xb4, 0x8e, 0xe0), (0x19, 0x80, 0x40)


class Proofs(WindowTest):
    def show(self, rows, mines):
        path = Path(self.home["HOME"], "proof.mine")
        path.write_text(
            "\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows, ""]))
        self.launch(str(path), status="Board")
        self.find("Show Me")

    def expect_step(self, number):
        """Return how many steps there are."""
        label = self.find(re.compile(f"Step {number} of .*"))
        return int(STEP.fullmatch(label.name)[2])

    def cells_in(self, colour):
        """Return the cells that have this colour, away from their edges."""
        cells = self.cells()
        (column, row), (_, node) = next(iter(cells.items()))
        left, top, size, _ = node.box
        return {(x, y) for x, y in cells
                if bytes(reversed(colour)) in self.desktop.picture(
                    left + (x - column) * size + 2, top + (y - row) * size + 2,
                    size - 4, size - 4)}

    def test_groups_lie_where_the_numbers_see_them(self):
        self.launch(*layout("..... ..... .*.*."))
        self.key("space", "h", "h")
        self.expect(lambda: self.focus()[1], 2)
        safe = self.focus()
        self.expect(lambda: self.cells_in(DOTTED), {safe})
        self.assertEqual(safe, (2, 2))
        self.assertIn(self.cells_in(STRIPED),
                      ({(0, 2), (1, 2)}, {(3, 2), (4, 2)}))
        self.assertEqual(self.cells_in(SHADED), set())

        self.click(1, 2, RIGHT)
        self.expect(lambda: self.cells_in(STRIPED) | self.cells_in(DOTTED),
                    set())

    def test_keys_and_buttons_walk_both_ways(self):
        self.show(CHAIN, 21)
        self.key("h")
        total = self.expect_step(1)
        self.assertGreater(total, 2)
        self.key("h", "h")
        self.expect_step(3)
        self.key("shift+h")
        self.expect_step(2)
        self.click_box(self.find("Back").box)
        self.expect_step(1)
        self.key("shift+h")
        onward = self.find("Next").box
        for number in range(2, total + 1):
            self.click_box(onward)
            self.expect_step(number)
        self.key("h", "shift+h")
        self.expect_step(total - 1)

    def test_the_focus_stays_on_the_buttons_for_who_uses_them(self):
        self.show(CHAIN, 21)
        self.key("Tab", "Tab")
        self.expect(self.focus, "Show Me")
        self.key("Return")
        total = self.expect_step(1)
        for number in range(2, total + 1):
            self.expect(self.focus, "Next")
            self.key("Return")
            self.expect_step(number)
        self.expect(self.focus, "Back")

    def test_each_step_is_heard_once_with_coordinates(self):
        self.show(CHAIN, 21)
        heard = self.registry.listen()

        def steps():
            return [m for text in heard() if (m := STEP.fullmatch(text))]

        self.key("h")
        total = self.expect_step(1)
        for number in range(1, total):
            self.wait(lambda: len(steps()) >= number, "the step")
            self.key("h")
        self.expect(lambda: [int(m[1]) for m in steps()],
                    list(range(1, total + 1)))
        for match in steps():
            self.assertRegex(match[3], r"[Rr]ow \d+, column \d+")
            self.assertNotRegex(match[3], "dotted|striped|circled")

    def test_a_supposition_is_not_drawn_as_certain(self):
        self.show(CHAIN, 21)
        self.wait(lambda: self.cells_in(SAFE), "the ticks of the odds")
        self.key("h")
        total = self.expect_step(1)
        self.find(re.compile("Step 1 .*Suppose.*"))
        for number in range(2, total):
            self.key("h")
            self.expect_step(number)
            self.expect(lambda: self.cells_in(SAFE), set())
        self.key("h")
        self.expect_step(total)
        self.expect(lambda: self.cells_in(SAFE), {self.focus()})

    def test_a_step_is_scrolled_into_view(self):
        self.show(["0" * 196 + "1H10"], 1)
        self.key("Home")
        self.wait(lambda: (0, 0) in self.cells(), "the left edge")
        self.key("h")
        self.expect(lambda: self.cells_in(DOTTED), {(197, 0)})


if __name__ == "__main__":
    main()
