"""Runs saper-cli coach on games with planted habits. The first argument is the program."""

import json
import os
import pty
import signal
import subprocess
import unittest
from unittest import mock

from planted import ROWS, WALLS, write_game, write_games
from test_solver import Case, PROGRAM, WALL

BOARD = "--size", f"3x{len(ROWS)}", "--mines", str(2 * WALLS)


class Coach(Case):
    def setUp(self):
        super().setUp()
        home = mock.patch.dict(os.environ, XDG_DATA_HOME=str(self.folder / "data"))
        home.start()
        self.addCleanup(home.stop)

    def output(self, *arguments):
        status, output, errors = self.run_cli(*arguments)
        self.assertEqual((status, errors), (0, ""))
        return output

    def coach(self, *arguments):
        result = json.loads(self.output("coach", "--json", *arguments))
        self.assertEqual(result["time_ms"], result["travel_ms"] + result["wasted_ms"]
                         + sum(idea["lost_ms"] for idea in result["ideas"]))
        return result

    def games(self, delays, **habits):
        return write_games(self.folder / "games", delays, **habits)

    def expect_findings(self, result, *expected):
        """Each is a name and its milliseconds at each wall."""
        self.assertEqual([finding["name"] for finding in result["findings"]],
                         [name for name, _ in expected])
        for finding, (_, cost) in zip(result["findings"], expected):
            self.assertAlmostEqual(finding["ms_per_game"] / WALLS, cost, delta=cost / 10)


class Files(Coach):
    def test_planted_delay_comes_back(self):
        paths = self.games([600] * 30)
        result = self.coach(*paths)
        ideas = {idea["idea"]: idea for idea in result["ideas"] if idea["moves"]}
        infos = map(json.loads, self.output("info", "--json", *paths).splitlines())

        self.assertEqual((result["games"], result["wasted_ms"], result["enough_games"]),
                         (30, 0, True))
        self.assertEqual(result["time_ms"], sum(info["time_ms"] for info in infos))
        self.assertEqual({name: idea["moves"] for name, idea in ideas.items()},
                         {"single": 30 * 4 * WALLS, "1-2-1": 30 * WALLS})
        self.assertAlmostEqual(ideas["1-2-1"]["lost_ms"] / (30 * WALLS), 600, delta=30)
        self.expect_findings(result, ("1-2-1", 600))
        self.assertEqual(result["findings"][0]["trend"], "steady")
        self.assertRegex(self.output("coach", *paths),
                         r"^Based on 30 games.\n\n1\. .*1-2-1.*\n.* 4\.\d ± .* s a game")

    def test_no_delay_gives_no_finding(self):
        result = self.coach(*self.games([0] * 30))
        self.assertEqual((result["findings"], result["enough_games"]), ([], True))

    def test_the_dearest_habit_comes_first(self):
        self.expect_findings(self.coach(*self.games([300] * 30, wasted=3)),
                             ("wasted-clicks", 600), ("1-2-1", 300))

    def test_trend_goes_by_the_dates(self):
        paths = self.games([900] * 20 + [300] * 20)
        result = self.coach(*reversed(paths))
        self.assertEqual(result, self.coach(*paths))
        self.assertEqual(result["findings"][0]["trend"], "falling")
        self.assertAlmostEqual(result["findings"][0]["periods_ms"][0] / WALLS, 900, delta=90)

    def test_games_of_the_solver(self):
        self.output("autoplay", "--games", "12", "--keep", "auto")
        paths = list((self.folder / "auto").iterdir())
        self.assertEqual(self.coach(*paths)["untimed"], 12)
        self.assertIn("no player’s time to coach", self.output("coach", *paths))
        self.assertNotIn("Too few", self.output("coach", *paths))
        self.assertIn("12 games hold no time", self.output("coach", *paths, *self.games([600])))

    def test_too_few_games(self):
        paths = self.games([2000] * 2)
        result = self.coach(*paths)
        self.assertEqual((result["findings"], result["enough_games"]), ([], False))
        self.assertIn("Too few games", self.output("coach", *paths))

    def test_goes_on_after_a_bad_file(self):
        good, = self.games([0])
        bad = {"position": WALL, "board": "..*\n...\n", "cut": good.read_text()[:200]}
        for name, text in bad.items():
            (self.folder / name).write_text(text)

        status, output, errors = self.run_cli("coach", "--json", *bad, "gone", good, "-",
                                              text=good.read_text())
        self.assertEqual((status, json.loads(output)["games"]), (1, 2))
        self.assertRegex(errors, "^.*position: .*no moves.*\n.*board: .*no moves.*\n"
                                 ".*cut: .*\n.*gone.*\n$")
        self.assertEqual(self.run_cli("coach", "--json", "board")[:2], (1, ""))

    def test_other_boards_and_players(self):
        paths = [*self.games([0] * 3), self.folder / "short"]
        write_game(paths[-1], 9, player="Bob", rows=ROWS[:6])
        keys = "games", "left_out", "mixed_boards", "mixed_players"
        self.assertEqual([*map(self.coach(*paths).get, keys)], [4, 0, True, True])
        self.assertEqual([*map(self.coach(*BOARD, *paths).get, keys)], [3, 1, False, False])
        self.assertRegex(self.output("coach", *paths), "several kinds.*\n.*several players")

    def test_bad_options(self):
        for options in ["--level", "huge"], ["--size", "3x3"], ["--seed", "1"]:
            self.assertEqual(self.run_cli("coach", *options)[:2], (2, ""))

    def test_progress_on_a_terminal_and_ctrl_c(self):
        """Standard input stays open, so the second game never ends."""
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        with subprocess.Popen([PROGRAM, "coach", *self.games([0]), "-"], stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, stderr=terminal,
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
                              ) as child:
            os.close(terminal)
            shown = b""
            while b"] 1/2" not in shown:
                shown += os.read(screen, 100)
            child.send_signal(signal.SIGINT)
            self.assertEqual((child.wait(), child.stdout.read()), (-signal.SIGINT, b""))


class History(Coach):
    def test_empty(self):
        result = self.coach()
        self.assertEqual((result["games"], result["enough_games"]), (0, False))
        self.assertIn("Too few games", self.output("coach"))

    def test_claimed_games_give_what_their_files_do(self):
        paths = self.games([900] * 20 + [300] * 20, wasted=1)
        self.output("history", "--import", "games")
        self.assertEqual(self.coach()["games"], 0)

        self.output("history", "--claim", "Ann Lee")
        expected = self.coach(*paths)
        self.assertEqual(self.coach(), expected)
        self.assertEqual(self.coach(*BOARD), expected)
        self.assertEqual(self.coach("--level", "expert")["games"], 0)


if __name__ == "__main__":
    unittest.main()
