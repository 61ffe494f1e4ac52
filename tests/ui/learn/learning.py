"""What the tests of the Learn window share."""

import re
from pathlib import Path

from harness import WindowTest

TASK = "Open a cell that must be safe, or flag one that must be a mine."


def around(shown, cell, symbol):
    return [(x, y) for (x, y), other in shown.items() if other == symbol
            and abs(x - cell[0]) <= 1 and abs(y - cell[1]) <= 1]


def deductions(shown, mine):
    """Yield the cells that one number proves to be mines, or safe."""
    for cell, symbol in shown.items():
        hidden = around(shown, cell, "#")
        if symbol == str(len(around(shown, cell, "F")) + mine * len(hidden)):
            yield from hidden


def chords(shown, flag):
    """Return the numbers that a chord works on once @flag is placed."""
    shown = {**shown, flag: "F"}
    return [cell for cell, symbol in shown.items()
            if symbol == str(len(around(shown, cell, "F")))
            and around(shown, cell, "#")]


class LearnTest(WindowTest):
    def title(self):
        return self.desktop.active_window("getwindowname")

    def learn(self, lesson=None):
        self.launch()
        self.open_learn(lesson)

    def open_learn(self, lesson=None):
        self.key("ctrl+l")
        self.expect(self.title, "Learn")
        self.window, = (window for window in self.app.children
                        if window.name == "Learn")
        if lesson:
            self.click_box(self.find(f"{lesson}, 0 of 5 right").box)
            self.find(lesson, "label")
        self.find("Worked example")

    def quit(self):
        if self.process is not None and self.title() == "Learn":
            self.key("ctrl+w")
            self.wait(lambda: self.title() not in (None, "Learn"), "the game")
        super().quit()

    def store(self, progress):
        path = Path(self.home["XDG_CONFIG_HOME"], "glib-2.0/settings/keyfile")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"[org/saper/Saper]\nlesson-progress={progress}\n")
        return path

    def shown(self, task):
        self.find(task)
        self.wait(lambda: len(self.cells()) == 8 * 6, "a whole drill")
        return {cell: symbol for cell, (symbol, _) in self.cells().items()}

    def drill(self, task=TASK):
        self.key("ctrl+n")
        return self.shown(task)

    def hear(self, heard, pattern):
        return self.wait(lambda: next(filter(None, (
            re.fullmatch(pattern, text) for text in heard())), None), pattern)
