"""Help that follows an edited position."""

import re
from pathlib import Path

from harness import WindowTest, main

FAULT = ("No layout fits. At fault: the 2 at row 1, column 2; "
         "the 0 at row 1, column 4.")


class Faults(WindowTest):
    def test_a_fault_is_heard_and_a_kept_hint_is_not(self):
        path = Path(self.home["HOME"], "position.mine")
        path.write_text("6x1x2\nH2H1HH\n")
        self.launch(str(path), status=re.compile(".* safe"))
        self.find("Show Me")
        self.assertEqual(self.focus(), (0, 0))
        heard = self.registry.listen()

        self.key("Right", "Right", "Right", "0")
        self.expect(lambda: heard().count(FAULT), 1)
        self.assertNotIn("Show Me", [n.name for n in self.window.showing()])
        self.key("h")
        self.expect(self.focus, (1, 0))
        self.expect(lambda: heard().count(FAULT), 2)

        self.key("ctrl+z")
        self.find("Show Me")
        self.assertEqual([t for t in heard() if "So " in t], [])
        self.key("h")
        self.wait(lambda: any("So " in t for t in heard()), "the proof")


if __name__ == "__main__":
    main()
