"""The Coach page, on games with planted habits."""

import re
import runpy
from pathlib import Path

from accessible import SENSITIVE
from archive import PLAYER, history
from harness import WindowTest, layout, main

PLANTED = runpy.run_path(Path(__file__).parents[2] / "cli/planted.py")


class Coach(WindowTest):
    def add_games(self, name, delays):
        folder = Path(self.home["HOME"], name)
        PLANTED["write_games"](folder, delays, wasted=1, player=PLAYER)
        history(self.home, "--import", folder)
        history(self.home, "--claim", PLAYER)

    def show(self, page):
        tab = self.find(page, "radio button")
        self.wait(lambda: tab.has(SENSITIVE), "the pages")
        self.click_box(tab.box)

    def title(self):
        return self.desktop.active_window("getwindowname")

    def close(self, next_title):
        self.key("ctrl+w")
        self.wait(lambda: re.match(next_title, self.title() or ""), next_title)

    def test_from_too_few_games_to_a_drill(self):
        self.add_games("first", [900] * 2)
        self.launch(*layout(" ".join(PLANTED["ROWS"])))
        self.key("ctrl+t")
        self.window = self.find("Statistics", "frame")
        self.show("Coach")
        self.find(re.compile("Too few games to tell what.*"), "label")
        self.find(re.compile("Based on 2 games.*"), "label")

        # The window finds the new games when it has the keyboard again.
        self.add_games("more", [900] * 20 + [300] * 20)
        self.find("My Mistakes", "push button").activate()
        self.expect(self.title, "Learn")
        self.close("Statistics")
        self.find("Players", "table")
        self.show("Coach")
        self.find(re.compile("Based on 40 games.*"), "label")

        self.find(re.compile(r"It costs 4\.\d ± .*\nGetting better.*"))
        self.find(re.compile(r"From the oldest .*: 7\.\d+ s .* 2\.\d+ s"),
                  "chart")
        self.find(re.compile(r"1\.\d+ s · \d+%"), "label")
        drills = [node.name for node in self.window.showing()
                  if node.name.startswith("Drill: ")]
        self.assertEqual(drills, ["Drill: The 1-2-1 Pattern",
                                  "Drill: Wasted Clicks"])

        self.wait(lambda: self.focus() == drills[0] or self.key("Tab"),
                  "the first finding")
        self.key("space")
        self.expect(self.title, "Learn")
        self.window = self.find("Learn", "frame")
        self.wait(lambda: any(node.name == "The 1-2-1 Pattern"
                              for node in self.window.showing()), "its drill")
        self.close("Statistics")
        self.close(".*Saper")


if __name__ == "__main__":
    main()
