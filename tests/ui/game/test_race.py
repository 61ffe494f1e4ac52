"""Racing a replay's ghost."""

import json
import re
import subprocess
from pathlib import Path

from harness import LOST, READY, SAPER, WON, WindowTest, main

# The ghost has half of the board at once, and takes its time over the rest.
GAME = """saper-game 1
id 7c1d2f0e-5a43-4b86-9d17-3e8f60b2a4c9
size 7 1
mines 3
mode classic
first-click safe
question-marks off
seed 1
started 1767225600000
clock 900000
first-ending won
player <b>A & B</b>
layout
.*.*.*.
moves
0 open 6 0
1 open 4 0
600000 open 2 0
900000 open 0 0
end
"""
ACTIVE = 1  # an AT-SPI state
AHEAD, BEHIND = re.compile(r"[\d.]+ s ahead"), re.compile(r"[\d.]+ s behind")


class Race(WindowTest):
    def follow(self, title):
        self.expect(lambda: self.desktop.active_window("getwindowname"), title)
        self.window = self.find(title, "frame")

    def is_racing(self):
        return any(node.name == "Race Again" for node in self.window.showing())

    def test_race(self):
        path = Path(self.home["HOME"], "game.saper")
        path.write_text(GAME)
        self.launch(path, status="Take Over")
        heard = self.registry.listen()
        self.key("r")
        self.follow("Saper")
        self.label = self.find(READY)
        self.find("<b>A & B</b>", "label")
        self.find("Start at the dot, in row 1, column 7.")
        self.find("Ready")
        place = self.box(0, 0)

        self.click(6, 0)
        self.find(BEHIND)
        self.click(4, 0)
        self.find("Neck and neck")
        self.click(2, 0)
        self.find(AHEAD)

        # The ghost waits for a pause, and another race takes another window.
        self.key("p")
        self.find("Paused. Click the board to go on.")
        lead = self.find(AHEAD).name
        self.key("g")
        self.wait(lambda: lead + ";" in heard(), "the lead, aloud")
        racing = self.window
        self.find("Race", "push button").activate()
        self.find("Ready")
        self.wait(lambda: self.app.children[2].has(ACTIVE), "the new window")
        self.key("ctrl+w")
        self.expect(lambda: self.app.children[2:], [])
        self.wait(lambda: racing.has(ACTIVE), "the first race")
        self.assertEqual(self.find(AHEAD).name, lead)
        self.key("p")

        self.click(1, 0)
        self.expect_status(LOST)
        self.find("You hit a mine")
        self.find(re.compile(r"75%: you [\d.]+ s, the ghost 600.000 s; .*"))
        self.find("100%: you not reached, the ghost 900.000 s")
        self.assertEqual(self.box(0, 0), place)

        self.key("ctrl+z", "ctrl+z")
        self.find("75%: you not reached, the ghost 600.000 s")

        # A new game leaves the race, and its undo comes back to it.
        self.key("F2")
        self.expect(self.is_racing, False)
        self.key("ctrl+z")
        self.find("Neck and neck")

        self.key("F3")
        self.find("Ready")
        for x in 0, 2, 4, 6:
            self.click(x, 0)
        self.expect_status(WON)
        self.find("You beat the ghost!")
        self.find(re.compile(r"100%: you [\d.]+ s, .*; 8[\d.]+ s ahead"))

        self.click_box(self.find("Leave").box)
        self.expect(self.is_racing, False)
        self.key("ctrl+w")
        self.follow("game.saper")
        self.quit()

        games = [json.loads(line) for line in subprocess.check_output(
            [SAPER + "-cli", "history", "--json"], env=self.home).splitlines()]
        self.assertEqual(sorted((game["result"], game["ranked"])
                                for game in games),
                         [("lost", False), ("won", False)])

    def test_a_resumed_race_has_its_ghost(self):
        ghosts = Path(self.home["XDG_DATA_HOME"], "saper/ghosts")
        path = Path(self.home["HOME"], "game.saper")
        path.write_text(GAME)
        self.launch(path, status="Take Over")
        self.key("r")
        self.follow("Saper")
        self.find("Ready")
        self.click(6, 0)
        self.click(4, 0)
        self.wait(lambda: list(ghosts.glob("*.saper")), "the ghost's file")
        self.process.terminate()
        self.process.wait()

        self.launch(status="Mines left: 3")
        self.find("<b>A & B</b>", "label")
        self.find("Neck and neck")
        self.key("F3")
        self.find("Ready")
        self.expect(lambda: list(ghosts.iterdir()), [])


if __name__ == "__main__":
    main()
