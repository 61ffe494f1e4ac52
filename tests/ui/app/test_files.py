"""What the window writes: saved games, and results in the history."""

import fcntl
import re
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from desktop import PATIENCE
from harness import LOST, RIGHT, WON, WindowTest, layout, main

SMALL = layout("..*. .... ..*.")
# With the usual five mines the first click may win, which is not ranked.
CROWDED = "--size", "12x4", "--mines", "10"
UNFINISHED, WIN, LOSS = range(3)  # as the history stores them


class Files(WindowTest):
    @property
    def data(self):
        return Path(self.home["XDG_DATA_HOME"], "saper")

    def play_small(self):
        self.launch(*SMALL)
        self.click(0, 0)
        self.expect_board("01## 02## 01##")

    def choose(self, key, title, path):
        game = self.desktop.active_window("getwindowname")
        self.choose_file(key, title, path)
        self.expect(lambda: self.desktop.active_window("getwindowname"), game)

    def results(self):
        with closing(sqlite3.connect(self.data / "history.sqlite")) as history:
            return history.execute(
                "SELECT result, ranked FROM games ORDER BY game").fetchall()

    @contextmanager
    def quit_before_storing(self):
        """Keep the history busy until the window has gone."""
        self.data.mkdir(parents=True, exist_ok=True)
        with open(self.data / "history.sqlite.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
            self.key("ctrl+q")
            self.expect(lambda: self.desktop.active_window("getwindowpid"),
                        None)
        self.process.wait(PATIENCE)

    def saved_layout(self):
        for path in self.data.glob("saves/*.saper"):
            if rows := re.findall(r"^[.*]+$", path.read_text(), re.MULTILINE):
                return rows
        return None

    def test_save_as_then_open_elsewhere(self):
        path = Path(self.home["HOME"], "my game.saper")
        self.play_small()
        self.click(2, 0, RIGHT)
        self.expect_board("01F# 02## 01##")
        self.choose("ctrl+s", "Save As", path)
        self.quit()

        self.home = self.desktop.new_home()
        self.launch()
        self.choose("ctrl+o", "Open", path)
        self.expect_board("01F# 02## 01##")
        self.expect_status("Mines left: 1")

    def test_save_as_refuses_another_format(self):
        path = Path(self.home["HOME"], "win.avf")
        self.play_small()
        self.choose("ctrl+s", "Save As", path)
        self.find(f"{path}: Saper cannot write .avf files; end the name in "
                  "one of .saper, .rawvf, .evf, .mbf, .mine")
        self.assertFalse(path.exists())

    def set_player(self, name):
        path = Path(self.home["XDG_CONFIG_HOME"], "glib-2.0/settings/keyfile")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"[org/saper/Saper]\nplayer-name='{name}'\n", "utf-8")

    def save_as(self, name):
        path = Path(self.home["HOME"], name)
        self.choose("ctrl+s", "Save As", path)
        self.wait(path.exists, "the file")
        return path.read_bytes()

    def test_name_goes_into_replays_only(self):
        self.set_player("Żaneta")
        self.play_small()
        self.assertIn("\0Żaneta\0".encode(), self.save_as("a.evf"))
        self.assertIn("\nPlayer: Żaneta\n".encode(), self.save_as("a.rawvf"))
        self.assertNotIn(b"\nplayer", self.save_as("a.saper"))

    def test_saving_a_replay_shows_the_mines(self):
        self.launch("--level=expert")
        self.click(0, 0)
        self.wait(self.saved_layout, "the autosave")
        self.assertIn(b"\nMode: classic\n", self.save_as("first.rawvf"))
        self.assertIn(b"\nMode: UPK\n", self.save_as("second.rawvf"))

    def test_chosen_format_changes_the_ending(self):
        path = Path(self.home["HOME"], "game.mine")
        self.play_small()
        self.key("ctrl+s")
        self.expect(lambda: self.desktop.active_window("getwindowname"),
                    "Save As")
        self.key("ctrl+a")
        self.desktop.xdotool("type", path.with_suffix(".saper"))
        self.click_box(self.find("Saper game (.saper)", "combo box").box)
        self.key("End", "Return")
        self.find("Position only (.mine)", "combo box")
        self.accept_chooser("Save")
        self.wait(path.exists, "the file")
        self.assertEqual(path.read_text(), "4x3x2\n01HH\n02HH\n01HH\n")

    def test_loss_just_before_quit_is_stored(self):
        self.play_small()
        with self.quit_before_storing():
            self.click(2, 0)
            self.expect_status(LOST)
        self.assertEqual(self.results(), [(LOSS, False)])

    def test_game_abandoned_just_before_quit_is_stored(self):
        self.play_small()
        with self.quit_before_storing():
            self.key("ctrl+n")
            self.expect_board("#### #### ####")
        self.assertEqual(self.results(), [(UNFINISHED, False)])

    def win_quick(self, *keys):
        boxes = {cell: node.box for cell, (_, node) in self.cells().items()}
        self.click(0, 0)
        self.wait(lambda: self.board()[0][0] != "#", "the first cell")
        rows = self.wait(self.saved_layout, "the autosave")
        for key in keys:
            self.key(key)
        for (x, y), (symbol, _) in self.cells().items():
            if symbol == "#" and rows[y][x] == ".":
                self.click_box(boxes[x, y])
        self.expect_status(WON)

    def set_best(self, milliseconds):
        with closing(sqlite3.connect(self.data / "history.sqlite")) as history:
            with history:
                history.execute("UPDATE games SET time_ms = ?", [milliseconds])

    def last_time(self):
        with closing(sqlite3.connect(self.data / "history.sqlite")) as history:
            return history.execute(
                "SELECT time_ms FROM games ORDER BY game DESC").fetchone()[0]

    def test_a_win_is_compared_with_the_best(self):
        self.launch(*CROWDED)
        self.win_quick()
        self.find(re.compile("A new personal best! New records: .*"))
        self.assertEqual(self.results(), [(WIN, True)])

        for best, line in [
                (600000, "A new personal best! You beat 10:00.000 by {} s."),
                (1, "{} s behind your best, 0:00.001.")]:
            self.set_best(best)
            self.launch(*CROWDED)
            self.win_quick()
            said = self.find(re.compile(line.format(".*") + ".*")).name
            gap = abs(self.last_time() - best) / 1000
            self.assertIn(line.format(f"{gap:.3f}"), said)

        self.launch(*CROWDED)
        self.win_quick("p", "p")
        self.find("A paused game does not count for the best times.")


if __name__ == "__main__":
    main()
