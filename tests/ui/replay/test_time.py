"""Where a replay's time went, and its best line."""

import re
import uuid
from pathlib import Path

from harness import WHEEL_UP, WindowTest, main
from stats.archive import history

FREE = "." * 20
MINES = [FREE, FREE, ".*.*..*..*..*..*..*.", FREE]
OPENED = f"{'0' * 20} 112{'1' * 17} {'#' * 20} {'#' * 20}"
PART = re.compile(r"(.+?)(?: \(\d+\))? (−?[\d.]+) s")
HESITATION = re.compile(r"A hesitation of 3\.3 s\. A 1-1 pattern proved.*")
WASTED = ("A wasted click on row 2, column 11 cost 0.30 s. "
          "The chord opened nothing.")
NEEDLESS = "A needless flag on row 3, column 7. No chord used it."


def write_win(path, player=None, day=0):
    """Each move takes 0.3 s, and the pattern that begins the game 3 s more."""
    moves = ["open 2 2", "open 0 2", "open 4 2", "open 5 2", "mark 6 2",
             "open 7 2", "chord 10 1"]
    moves += [f"open {x} 2" for x in range(8, 20) if MINES[2][x] == "."]
    moves += [f"open {x} 3" for x in (1, 2, 3, 0, *range(4, 20))]
    path.write_text("\n".join([
        "saper-game 1", f"id {uuid.uuid4()}", "size 20 4", "mines 7",
        "mode classic", "first-click safe", "question-marks off", "seed 1",
        "start 0 0", f"started {1767225600000 + day * 86400000}",
        f"clock {3000 + 300 * len(moves)}", "first-ending won",
        *([f"player {player}"] if player else []),
        "layout", *MINES, "moves", "0 open 0 0",
        *(f"{3300 + 300 * i} {move}" for i, move in enumerate(moves)),
        "end\n"]))
    return path


class Time(WindowTest):
    def watch(self, path=None):
        path = path or write_win(Path(self.home["HOME"], "game.saper"))
        self.launch(path, status="Take Over")
        self.find(re.compile("Total .*"), "list item")
        self.key("End")
        self.find("Play", "push button")

    def choose(self, row):
        self.click_box(self.find(re.compile(row), "list item").box)

    def test_split_adds_up_and_leads_to_the_moves(self):
        self.watch()
        self.find("Measured against this game’s own pace")
        parts = {match[1]: float(match[2].replace("−", "-"))
                 for row in self.find("Where the time went").children
                 if (match := PART.fullmatch(row.name))}
        self.assertEqual(parts, {
            "Pointer travel": 10.2, "Needless flags": 0.3,
            "Wasted clicks": 0.3, "Thinking": 3.0, "Single Numbers": 0,
            "The 1-1 Pattern": 3.0, "Total": 13.5})

        for key, line in ("n", NEEDLESS), ("n", WASTED), ("shift+n", NEEDLESS):
            self.key(key)
            self.find(line)
        self.choose("Wasted clicks.*")
        self.find(WASTED)
        self.choose("Single Numbers.*")
        self.find("Single Numbers: this move took 0.30 s, "
                  "where 0.30 s is usual.")

        self.key("End")
        self.click(2, 2)
        self.find(HESITATION)
        self.expect_board(OPENED)
        self.key("End", "m")
        self.click(2, 2)
        self.find("0:13.500")

        self.click_box(self.find("Pace", "chart").box)
        self.find(re.compile(r"0:06\.[678]\d\d"))
        self.key("Home", "Page_Down")
        self.find(HESITATION)
        self.key("w")
        self.find(re.compile(".*row 3, column 3.* safe.*"), "label")
        self.choose("The 1-1 Pattern.*")
        self.click_box(self.find("Drill", "push button").box)
        self.expect(lambda: self.desktop.active_window("getwindowname"),
                    "Learn")
        self.key("ctrl+w")
        self.expect(lambda: self.desktop.active_window("getwindowname"),
                    "game.saper")

    def test_best_line_wins_and_the_game_comes_back(self):
        self.watch()
        won = self.board()
        self.key("Home", "Right")
        self.expect_board(OPENED)
        self.key("b")
        line = self.find(re.compile(
            r"The best line clears this board in \d+ clicks\. "
            r"It knows where the mines are\."))
        fewest = re.search(r"\d+", line.name)[0]
        self.assertLess(int(fewest), 34)  # the 3BV
        self.key("End")
        self.find("34/34")
        self.assertEqual([re.sub(r"\D", "#", row) for row in self.board()],
                         [re.sub(r"\D", "#", row) for row in won])
        counters = [node.name for node in self.app.showing()]
        for title in "Clicks", "Fewest":
            self.assertEqual(counters[counters.index(title) + 1], fewest)
        self.click_box(self.find("Back to the Game").box)
        self.expect_board(OPENED)

        self.find("Time Spent").call("org.a11y.atspi.Component", "GrabFocus")
        self.key("Tab", "Return", "F9", "F9")
        self.find("Openings 1")
        self.key("m")
        self.find("Needless flag")

        size = self.box(0, 0).width
        self.desktop.xdotool("keydown", "ctrl")
        self.click(0, 0, WHEEL_UP)
        self.desktop.xdotool("keyup", "ctrl")
        self.wait(lambda: self.box(0, 0).width > size, "larger cells")

    def test_own_games_are_measured_against_the_history(self):
        folder = Path(self.home["HOME"], "archive")
        folder.mkdir()
        for day in range(6):
            path = write_win(folder / f"{day}.saper", "Ann", day)
        history(self.home, "--import", folder)
        self.watch(path)
        self.find("Measured against this game’s own pace")
        self.quit()
        history(self.home, "--claim", "Ann")
        self.watch(path)
        self.find("Measured against your usual pace in 6 games, "
                  "scaled to this one")


if __name__ == "__main__":
    main()
