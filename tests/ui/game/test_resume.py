"""A game outlives its window, however that ends."""

import contextlib
import json
import random
import re
import signal
import sqlite3
import subprocess
import time
from pathlib import Path

from accessible import SENSITIVE
from desktop import PATIENCE, stop
from harness import READY, RIGHT, SAPER, WON, WindowTest, layout, main

FIXTURE = Path(__file__).resolve().parents[2] / "fixtures/format-1.saper"
FIXTURE_BOARD = "001F# 0022# 001F#"
SMALL = layout("..*. .... ..*.")
OPENED = "01## 02## 01##"
MOVE = re.compile(" (?:open|mark) ")
CLOCK = re.compile(r"\d+:\d\d")


class Resume(WindowTest):
    def setUp(self):
        super().setUp()
        self.saves = Path(self.home["XDG_DATA_HOME"], "saper/saves")

    def launch_game(self, *options):
        self.launch(*options, status=re.compile(r"Mines left: -?\d+"))

    def play_small(self):
        self.launch(*SMALL)
        self.click(0, 0)
        self.expect_board(OPENED)

    def kill(self):
        process, self.process = self.process, None
        process.kill()
        process.wait()
        self.log.close()

    def plant(self, text):
        self.saves.mkdir(parents=True)
        (self.saves / "old.saper").write_text(text)

    def notice(self, words):
        self.find(re.compile(f".*{re.escape(words)}.*", re.DOTALL))

    def seconds(self):
        minutes, seconds = self.find(CLOCK).name.split(":")
        return 60 * int(minutes) + int(seconds)

    def read_saves(self, suffix):
        with contextlib.suppress(FileNotFoundError):
            return "".join(path.read_text()
                           for path in self.saves.glob(f"*{suffix}"))
        return ""

    def saved_seconds(self):
        return int(self.read_saves(".lock").rpartition(" ")[2] or 0) // 1000

    def saved_moves(self):
        """In the journal's last whole line, or else in the save."""
        if lines := self.read_saves(".journal").split("\n")[:-1]:
            return int(lines[-1].split()[2]) + len(MOVE.findall(lines[-1]))
        return len(MOVE.findall(self.read_saves(".saper")))

    def test_clock_goes_on_after_quit_logout_and_kill(self):
        def log_out():
            self.process.send_signal(signal.SIGTERM)
            self.process.wait(PATIENCE)

        def kill_later():
            self.wait(lambda: self.saved_seconds() >= later, "the saved clock")
            self.kill()

        self.plant(FIXTURE.read_text().replace("clock 4200", "clock 600000"))
        self.launch_game()
        self.assertGreaterEqual(self.seconds(), 600)
        for end in self.quit, log_out, kill_later:
            # A clock that stood at the last move would fall behind this.
            later = self.seconds() + 2
            self.wait(lambda: self.seconds() >= later, "the clock")
            end()
            self.launch_game()
            self.assertGreaterEqual(self.seconds(), later)
            self.expect_board(FIXTURE_BOARD)

    def test_kill_at_random_moments(self):
        """Flags go up from left to right, so any other board is wrong."""
        chance, width, flags = random.Random(3), 24, 0
        self.launch(*layout(f"{'.' * width} {'*' * width}"))
        self.click(0, 0)
        self.expect_status(f"Mines left: {width}")
        self.expect(self.saved_moves, 1)

        for _ in range(5):
            boxes = self.cells()
            safe = flags + chance.randint(1, 2)
            made = safe + chance.randint(0, 2)
            for x in range(flags, made):
                self.click_box(boxes[x, 1][1].box, RIGHT)
                self.expect_status(f"Mines left: {width - x - 1}")
                if x < safe:
                    self.expect(self.saved_moves, x + 2)
            self.kill()

            self.launch_game()
            flags = self.board()[1].count("F")
            self.assertIn(flags, range(safe, made + 1))
            self.expect_board(f"{'2':#<{width}} {'F' * flags:#<{width}}")

        self.quit()
        self.assertEqual(sorted(path.suffix for path in self.saves.iterdir()),
                         [".lock", ".saper"])

    def test_finished_game_does_not_resume(self):
        self.play_small()
        self.click(2, 0)
        self.find(re.compile("GAME OVER.*", re.DOTALL))
        self.launch()
        self.assertEqual(list(self.saves.iterdir()), [])

    def results(self):
        lines = subprocess.run(
            [SAPER + "-cli", "history", "--json"], env=self.home, check=True,
            text=True, stdout=subprocess.PIPE).stdout.splitlines()
        return [json.loads(line)["result"] for line in lines]

    def test_games_outlive_a_kill_while_the_history_is_held(self):
        self.play_small()
        self.key("ctrl+n")
        self.expect(self.results, ["unfinished"])

        for end, total in (self.kill, 3), (self.quit, 5):
            with contextlib.closing(sqlite3.connect(
                    self.saves.parent / "history.sqlite")) as other:
                other.execute("BEGIN EXCLUSIVE")
                for _ in range(2):
                    self.click(2, 0)
                    self.find(re.compile("GAME OVER.*", re.DOTALL))
                    self.key("ctrl+n")
                    self.expect_status(READY)
                self.expect(lambda: len(list(
                    self.saves.parent.glob("waiting/*.saper"))), 2)
                end()
            self.launch(*SMALL)
            self.expect(self.results, ["unfinished"] + ["lost"] * (total - 1))
            self.expect(lambda: list(self.saves.parent.glob("waiting/*")), [])

    def test_solver_finishes_no_game_for_the_player(self):
        self.launch("--size", "4x4", "--mines", "3", "--mode", "no-guess")
        self.key("a")
        self.expect_status(WON)
        self.notice("not among your wins")
        self.launch(*layout("*... .... ...*"))
        self.click(3, 0)
        self.expect_status("Mines left: 2")
        self.key("a")
        self.expect_status(WON)
        self.quit()
        self.assertEqual(self.results(), ["unfinished"])

    def test_button_held_across_an_undo_makes_no_move(self):
        self.play_small()
        larger = Path(self.home["HOME"], "larger.txt")
        larger.write_text("*.....\n......\n......\n.....*\n......\n")
        self.choose_file("ctrl+o", "Open", str(larger))
        self.expect(lambda: len(self.board()), 5)
        self.click(5, 4)
        self.expect_status("Mines left: 2")
        self.point(5, 4)
        self.press(RIGHT)
        self.key("ctrl+z", "ctrl+z")
        self.expect_board(OPENED)
        self.point(3, 2)
        self.release(RIGHT)
        self.launch_game()
        self.expect_board(OPENED)

    def test_logout_gets_past_menus_and_dialogs(self):
        taken = Path(self.home["HOME"], "taken.saper")
        taken.touch()

        def menu():
            self.key("F10")
            self.find("Preferences", "menu item")

        def dialog():
            self.key("ctrl+o")
            self.find("Cancel", "push button")

        def question():
            self.key("ctrl+s")
            self.expect(lambda: self.desktop.active_window("getwindowname"),
                        "Save As")
            self.key("ctrl+a")
            self.desktop.xdotool("type", taken)
            save = self.find("Save", "push button")

            # GTK ignores the button while it is completing the name. A
            # spare Return could answer the question before it is seen.
            def is_asked():
                if any(child.role == "alert" for child in self.app.children):
                    return True
                if save.has(SENSITIVE):
                    save.activate()
                time.sleep(0.5)

            self.wait(is_asked, "the question")

        self.play_small()
        for show in menu, dialog, question:
            show()
            self.process.send_signal(signal.SIGTERM)
            self.process.wait(PATIENCE)
            self.launch_game()
            self.expect_board(OPENED)

    def test_two_windows_keep_both_games(self):
        self.play_small()
        self.wait(lambda: list(self.saves.glob("*.saper")), "a save")
        first, self.process = self.process, None
        self.addCleanup(self.log.close)
        self.addCleanup(stop, first)

        self.launch()
        self.click(1, 1, RIGHT)
        self.expect_status("Mines left: 4")
        second_board = self.board()
        self.quit()
        stop(first)
        self.assertEqual(first.returncode, 0)

        self.launch_game()
        boards = [self.board()]
        self.addCleanup(self.log.close)
        self.addCleanup(stop, self.process)
        self.process = None
        self.launch_game()
        self.assertCountEqual([*boards, self.board()],
                              [OPENED.split(), second_board])

    def test_options_never_overwrite_a_save(self):
        self.plant(FIXTURE.read_text())
        self.play_small()
        self.launch("--level", "beginner")
        self.launch_game()
        self.expect_board(OPENED)
        self.assertEqual((self.saves / "old.saper").read_text(),
                         FIXTURE.read_text())

    def check_play_goes_on(self, notice):
        self.launch()
        self.click(0, 0, RIGHT)
        self.notice(notice)
        self.click(1, 0, RIGHT)
        self.expect_status("Mines left: 3")

    def test_damaged_save_is_set_aside(self):
        half = FIXTURE.read_text()[:200]
        self.plant(half)
        self.check_play_goes_on("set aside")
        self.assertEqual(
            [path.read_text() for path in self.saves.glob("*.damaged")], [half])

    def test_later_version_is_left_untouched(self):
        self.plant("saper-game 99\n")
        self.check_play_goes_on("later version")
        self.quit()
        self.assertEqual((self.saves / "old.saper").read_text(),
                         "saper-game 99\n")

    def test_unwritable_folder_is_tried_again(self):
        # A file in the folder's place stops root too.
        self.saves.parent.mkdir(parents=True)
        self.saves.touch()
        self.check_play_goes_on("cannot be saved")
        self.saves.unlink()
        self.click(2, 0, RIGHT)
        self.expect_status("Mines left: 2")
        self.launch(status="Mines left: 2")

    def test_file_opens_and_is_not_changed(self):
        file = Path(self.home["HOME"], "gra żółta.txt")
        typed = FIXTURE.read_text().replace("\n", "\r\n").encode("utf-16")
        file.write_bytes(typed)
        self.launch_game(file)
        self.expect_board(FIXTURE_BOARD)
        self.click(4, 0)
        self.expect_board("001F1 0022# 001F#")
        self.launch_game()
        self.expect_board("001F1 0022# 001F#")
        self.assertEqual(file.read_bytes(), typed)

    def test_bad_file_gets_a_notice(self):
        file = Path(self.home["HOME"], "<b>&.saper")
        file.write_text(FIXTURE.read_text().replace("mark 3 0", "mark 9 0"))
        self.launch(file)
        self.notice("<b>&.saper: line 21")


if __name__ == "__main__":
    main()
