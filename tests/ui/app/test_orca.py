"""Plays under the real Orca, and reads what it says in its debug file."""

import contextlib
import os
import re
import signal
import subprocess
import threading
import tty
import unittest
from pathlib import Path

from accessible import DAEMON, FOCUSED, SENSITIVE
from assist.test_proofs import CHAIN
from desktop import PATIENCE, wait_for
from harness import WindowTest, layout, main
from position import test_editor
from stats import archive, test_records

# The top left cell opens two rows, and the numbers then prove all the rest.
WALL = layout("..... ..... .*.*.")
# Here they prove two mines, and no safe cell.
MINES_FIRST = layout("..*. ..*.")
# The key that the test presses last, to learn that Orca has caught up.
# Saper must have no use for it.
MARKER = "F12"
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{|None|$)",
                    re.DOTALL)
INTERRUPTION = "Interrupting presentation"


class Orca:
    """Orca with no voice and no braille display."""

    def __init__(self, desktop):
        # Orca asks this service whether accessibility is on.
        desktop.spawn(Path(DAEMON).with_name("at-spi-bus-launcher"))
        subprocess.run(["gdbus", "wait", "--session", "org.a11y.Bus"],
                       env=desktop.env, timeout=PATIENCE, check=True)

        # Orca writes each line at once only to a terminal.
        reader, writer = os.openpty()
        tty.setraw(writer)
        desktop.callback(os.close, writer)
        self.chunks = []
        threading.Thread(target=self._read, args=[reader], daemon=True).start()
        self.process = desktop.spawn(
            "orca", "--disable", "braille", "--debug-file", os.ttyname(writer),
            env={"SPEECHD_CMD": "/bin/false"})
        # Asked to end, it would first wait for its voice to say goodbye.
        desktop.callback(self.process.kill)
        wait_for(lambda: "Screen reader on" in self.log, "Orca")

    def _read(self, reader):
        with open(reader, "rb", 0) as file, contextlib.suppress(OSError):
            while chunk := file.read(65536):
                self.chunks.append(chunk)

    @contextlib.contextmanager
    def held_up(self):
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    @property
    def log(self):
        return b"".join(self.chunks).decode(errors="replace")


def speech(log):
    return " ".join(" | ".join(SPEECH.findall(log)).split())


class Speech(WindowTest):
    @classmethod
    def setUpClass(cls):
        if subprocess.run(["pgrep", "-u", str(os.getuid()), "-x", "orca"],
                          stdout=subprocess.DEVNULL).returncode == 0:
            raise unittest.SkipTest("Orca runs only once for each user")
        super().setUpClass()
        cls.orca = Orca(cls.desktop)

    def setUp(self):
        super().setUp()
        self.start = len(self.orca.log)

    def news(self):
        return self.orca.log[self.start:]

    def hear(self, *patterns):
        """Each is said once, in this order, and nothing cuts it off."""
        whole = ".*".join(patterns)
        try:
            self.wait(lambda: re.search(whole, speech(self.news())), whole)
        except AssertionError:
            self.fail(f"{whole} is not in: {speech(self.news())}")
        heard = len(self.news())
        self.key(MARKER)
        self.wait(lambda: f"'{MARKER}'" in self.news()[heard:], "the marker")
        log = self.news()[:self.news().index(f"'{MARKER}'", heard)]
        self.start += len(log)

        for pattern in patterns:
            # Orca itself may name the focused cell twice, if keys come fast.
            if ", row " not in pattern:
                self.assertEqual(len(re.findall(pattern, speech(log))), 1,
                                 f"{pattern} in: {speech(log)}")
        self.assertRegex(speech(log.rpartition(INTERRUPTION)[2]), whole)

    def say(self, key, *patterns):
        self.key(key)
        self.hear(*patterns)

    def play(self, board=WALL):
        self.launch(*board)
        self.say("space", r"opened \d+ cells")

    def close_window(self):
        title = self.desktop.active_window("getwindowname")
        self.key("alt+F4")
        self.wait(lambda: self.desktop.active_window("getwindowname")
                  not in (None, title), "the game's window")

    def focus_on(self, node):
        node.call("org.a11y.atspi.Component", "GrabFocus")
        self.wait(lambda: node.has(FOCUSED), "the focus")

    def test_moves_and_a_win(self):
        self.launch(*WALL)
        self.say("space", "opened 10 cells")
        self.say("space", "nothing changed")
        self.say("Down", "1, row 2, column 1")
        self.say("r", "above: empty; above right: empty; right: 1; "
                 "below: hidden; below right: hidden")
        self.say("Down", "hidden, row 3, column 1")
        self.say("space", "opened 1 cell")
        self.say("Right", "hidden, row 3, column 2")
        self.say("f", "flag, mines left: 1")
        self.say("Right", "hidden, row 3, column 3")
        self.say("space", "opened 1 cell")
        self.key("Right", "Right")
        self.hear("hidden, row 3, column 5")
        self.say("space", "opened 1 cell", "you won", r"Time: 0:\d\d",
                 "does not count for the best times")

    def test_a_flood_of_hundreds_of_cells(self):
        self.launch("--size", "30x16", "--mines-at", "28,14 28,15 29,14")
        self.say("Right", "hidden, row 1, column 2")
        # A busy Orca finds the announcement behind all the cells' new names.
        heard = self.registry.listen()
        with self.orca.held_up():
            self.click(1, 0)
            self.wait(lambda: "opened 476 cells" in heard(), "the flood")
        self.hear("opened 476 cells")

    def test_a_loss_and_its_verdict(self):
        self.play()
        self.key("Down", "Down", "Right")
        self.hear("hidden, row 3, column 2")
        self.say("space", "you opened a mine, game over", "proven mine")
        self.say("w", "The mine is at row 3, column 2")

    def test_the_board_undo_and_a_new_game(self):
        self.launch(*WALL)
        self.hear("3 rows, 5 columns, 2 mines")
        self.say("space", "opened 10 cells")
        self.say("ctrl+z", "undone")
        self.say("ctrl+n", "3 rows, 5 columns, 2 mines")

    def test_a_hint_on_a_mine(self):
        self.play(MINES_FIRST)
        self.say("h", "Look at")
        self.key("h")
        self.expect(lambda: self.focus()[0], 2)
        self.hear(r"hidden, row \d, column 3", r"(is a mine|are mines)")
        self.say("h", r"(is a mine|are mines)")

    def test_a_proof_of_several_steps(self):
        path = Path(self.home["HOME"], "chain.mine")
        path.write_text("\n".join(["12x8x21", *CHAIN, ""]))
        self.launch(path, status="Board")
        self.hear("6 cells are safe")
        self.say("h", "Step 1 of", "Suppose")
        self.say("h", "Step 2 of")
        self.say("shift+h", "Step 1 of")

    def test_the_guided_game(self):
        self.launch()
        self.hear("4 rows, 20 columns")
        self.focus_on(self.find(re.compile("New to Minesweeper.*")))
        self.hear("Play a guided game")
        self.say("Return", "Some cells hide mines", "arrow keys",
                 "A star is in row 2, column 3")
        self.key("Right", "Right", "Down")
        self.hear("hidden, row 2, column 3")
        self.say("space", r"opened \d+ cells", "A number counts the mines",
                 "press F to flag it", "A diamond is in row 3, column 7")

    def test_a_figure_explains_itself(self):
        self.play()
        self.key("Down", "Down", "Right", "space")
        self.hear("game over", "proven mine")
        self.focus_on(self.find(re.compile(r"\d+/\d+"), "label"))
        self.hear(r"3BV \d+/\d+", "The fewest left clicks")

    def test_a_new_record(self):
        test_records.Records.win(self, "safe")
        self.hear("A new personal best", "New records: time",
                  "No-flag records: time")

    def test_a_notice(self):
        Path(self.home["XDG_DATA_HOME"]).touch()
        self.launch(*WALL)
        self.say("Right", "hidden, row 1, column 2")
        self.say("space", "Not a directory")

    def test_a_position(self):
        path = Path(self.home["HOME"], "other.mine")
        path.write_text("3x2x1\n01H\n01H\n")
        self.launch(path, status="Board")
        self.hear("2 rows, 3 columns, 1 mine", "Type row by row",
                  "you have to guess")
        self.say("8", "8, row 1, column 1", "At fault: the 8")
        self.say("ctrl+z", "undone", "you have to guess")
        # Orca is late, so it hears of the caret and the focus together.
        with self.orca.held_up():
            self.key("alt+m")
            self.expect(self.focus, "Mines")
        self.hear("Mines 1 spin button")

    def test_doubtful_cells(self):
        test_editor.Editor.show(self, test_editor.forge(self), "shot.png")
        self.hear("doubtful", "How many mines", "may be misread")
        self.say("d", ", row ", "doubtful")
        self.say("Return", r"\d+ doubtful cell")
        self.say("ctrl+z", "undone")

    def test_a_lesson_and_its_verdicts(self):
        self.launch()
        self.addCleanup(self.close_window)
        self.say("ctrl+l", "A number tells", "Look for a number")
        self.say("Return", "is a mine")
        self.say("ctrl+n", "How to answer", "Open a cell that must be safe")
        self.window = self.find("Learn", "frame")
        self.click_box(self.find("Show Me").box)
        self.hear("still needs")
        self.say("space", "No, that cell is a mine")
        self.say("f", "Right! ")

    def test_replay_steps(self):
        self.play()
        self.key("Down", "Down", "Right", "f", "Right", "Right", "space")
        self.hear("game over", "proven mine")
        self.addCleanup(self.close_window)
        self.say("ctrl+e", "3 rows, 5 columns, 2 mines", "game over")
        self.say("Home", "move 0 of 3")
        self.say("Right", "move 1 of 3", "click on row 1, column 1",
                 "opened 10 cells")
        self.say("Right", "move 2 of 3", "mark on row 3, column 2: flag")
        self.say("Right", "move 3 of 3",
                 "click on row 3, column 4: exploded mine", "game over")
        self.say("Left", "move 2 of 3")

    def test_the_statistics(self):
        self.play()
        self.key("Down", "Down", "Right", "space")
        self.hear("game over", "proven mine")
        self.addCleanup(self.close_window)
        self.say("ctrl+t", "Games: 1; Wins: 0; Win rate: 0 ?%; "
                 "Current streak: 0; .* streak: 0")

    def test_the_statistics_without_games(self):
        self.launch(*WALL)
        self.addCleanup(self.close_window)
        self.say("ctrl+t", "No Games Yet")

    def test_a_claim_and_its_record(self):
        archive.import_win(self.home)
        self.launch(*archive.BOARD)
        self.addCleanup(self.close_window)
        self.say("ctrl+t", "No Games Yet")
        self.find("Imported", "radio button").activate()
        self.find(archive.PLAYER)
        self.focus_on(self.find("Players", "table"))
        self.say("Down", archive.PLAYER)
        self.key("space")
        claim = self.find("These Are Mine")
        self.wait(lambda: claim.has(SENSITIVE), "the tick")
        self.focus_on(claim)
        self.hear("These Are Mine")
        self.say("space", "1 imported game counts as yours")
        self.find("Records", "radio button").activate()
        self.hear(r"Your best is 0:01\.500")

    def test_a_point_of_a_plot(self):
        self.launch(*layout("*... .... ...."))
        self.click(3, 2)
        self.addCleanup(self.close_window)
        self.say("ctrl+t", "Wins: 1")
        plot = self.find("Plot of the time of each win", "chart")
        self.focus_on(plot)
        self.hear("Plot of the time of each win", r"0:00\.000 .* 3BV/s")
        self.say("Left", r"0:00\.000 .* 3BV/s")


if __name__ == "__main__":
    main("orca", "pgrep", "gdbus")
