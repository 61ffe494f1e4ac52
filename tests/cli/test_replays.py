"""Runs info, review and convert of saper-cli, whose path is the first argument."""

import csv
import json
import os
import pathlib
import unittest

from test_solver import Case, WALL

REPLAYS = pathlib.Path(os.environ.get("SAPER_SHARED", "none")).resolve() / "replays"
ROWS = ["...*.", ".....", "...*."]
LAYOUT = "\n".join(ROWS) + "\n"
GAME_ID = "5x3:0,1,u1004"
OPENED = ("Player: <b>%s\x1b[1m\nWidth: 5\nHeight: 3\nMines: 2\nBoard:\n"
          + LAYOUT.replace(".", "0") + "1.00 lc (8 24)\n1.00 lr (8 24)\n")
LOST = OPENED + "1.50 rc (56 40)\n1.50 rr (56 40)\n2.25 lc (56 8)\n2.25 lr (56 8)\n"


def figures(info):
    return {key: value for key, value in info.items() if key not in ("file", "format")}


class Files(Case):
    def info(self, path):
        status, output, errors = self.run_cli("info", "--json", path)
        self.assertEqual((status, errors), (0, ""))
        return json.loads(output)

    def convert(self, source, name, text=""):
        self.assertEqual(self.run_cli("convert", source, name, text=text), (0, "", ""))
        return self.folder / name

    def refuse(self, arguments, text, cause, status=1):
        result = self.run_cli(*arguments, text=text)
        self.assertEqual(result[:2], (status, ""))
        self.assertIn(cause, result[2])


class Info(Files):
    def test_board(self):
        for text in LAYOUT, "\ufeff. . . * .\r\n\r\n.....\r\n...*.":
            self.assertEqual(self.ask("info", text, "--json"), {
                "file": "-", "format": "layout", "width": 5, "height": 3, "mines": 2,
                "layout": ROWS, "3bv": 5, "openings": 1, "islands": 1})

    def test_game(self):
        info = self.ask("info", LOST, "--json")
        keys = "format", "result", "time_ms", "solved_3bv", "left", "right", "chords", "player"
        self.assertEqual([info[key] for key in keys],
                         ["rawvf", "lost", 1250, 1, 2, 1, 0, "<b>%s [1m"])
        self.assertIn("Player: <b>%s [1m\nResult: lost after 1.250 s\n", self.ask("info", LOST))

    def test_goes_on_after_a_bad_file(self):
        (self.folder / "wall").write_text(WALL)
        status, output, errors = self.run_cli("info", "--json", "wall", "gone", "-", text=LAYOUT)
        self.assertEqual((status, json.loads(output)["file"]), (1, "-"))
        self.assertRegex(errors, "wall: the file holds a position.*\n.*gone")

    def test_game_without_a_layout(self):
        self.run_cli("play", "--save", "new.saper")
        for command in "info", "review":
            self.refuse([command, "new.saper"], "", "has not begun")
        self.refuse(["convert", "new.saper", "new.rawvf"], "", "not dealt")

    def test_bad_layouts(self):
        for text, cause in (("..*\n..\n", "line 2: a row"), ("..*\n.x.\n", "line 2: a row"),
                            ("**\n", "no safe cell"), ("." * 1001, "1 to 1000"),
                            (".\n" * 1001, "line 1001"), (LAYOUT + "\n" + LAYOUT, "several")):
            self.refuse(["info", "-"], text, cause)


def replay(rows, *moves):
    """Each move is the second, the button (l, r or m), the column and the row."""
    board = "\n".join(rows).replace(".", "0")
    return (f"Width: {len(rows[0])}\nHeight: {len(rows)}\nMines: {board.count('*')}\n"
            f"Board:\n{board}\n" + "".join(
                f"{time:.2f} {button}{edge} ({16 * x + 8} {16 * y + 8})\n"
                for time, button, x, y in moves for edge in "cr"))


class Figures(Files):
    """ROWS has one opening, on the left, and four lone numbers."""

    WON = replay(ROWS, (1, "l", 0, 1), (2, "r", 3, 0), (2.2, "r", 3, 0), (2.4, "r", 3, 0),
                 (3, "l", 0, 0), (3.5, "m", 2, 0), (3.7, "l", 4, 0), (4, "r", 3, 2),
                 (5, "m", 3, 1))

    def assert_has(self, text, **expected):
        info = self.ask("info", text, "--json")
        for key, value in expected.items():
            with self.subTest(key):
                self.assertAlmostEqual(info[key], value, 3)

    def test_flag_put_twice_counts_once(self):
        self.assert_has(self.WON, result="won", time_ms=4000, solved_3bv=5, openings=1, islands=1,
                        left=3, right=4, chords=2, clicks=9, effective_clicks=6,
                        efficiency=5 / 9, correctness=6 / 9, throughput=5 / 6, rqp=16 / 5,
                        estimated_time_ms=4000, stnb=None, no_flag=False,
                        path=round(50.6 + 48 + 32 + 32 + 35.8 + 16))

    def test_fatal_chord_that_opens_only_a_mine(self):
        self.assert_has(replay(ROWS, (1, "l", 0, 1), (2, "r", 3, 1), (3, "m", 2, 0)),
                        result="lost", clicks=3, effective_clicks=1, no_flag=True,
                        estimated_time_ms=2000 * 5, rqp=4)

    def test_fatal_chord_that_opens_safe_cells_too(self):
        self.assert_has(replay(ROWS, (1, "l", 0, 1), (2, "l", 3, 1), (3, "r", 3, 0),
                               (4, "r", 4, 0), (5, "m", 3, 1)),
                        result="lost", clicks=5, effective_clicks=4, solved_3bv=4,
                        estimated_time_ms=4000 * 5 / 4)

    def test_stnb(self):
        rows = ["........"] * 6 + ["********", "**......"]
        self.assert_has(replay(rows, (1, "l", 0, 0), (2, "l", 7, 7), (3, "l", 0, 7)),
                        stnb=36 * 2 / 2 ** 1.7 * (2 / 7) ** 0.5)

    def test_no_value(self):
        lost = replay(ROWS, (1, "l", 3, 0))
        self.assert_has(lost, efficiency=0, correctness=0, throughput=None, rqp=None, stnb=None,
                        estimated_time_ms=None)
        self.assertIn("Throughput: –\nEstimated time: –\nRQP: –\n", self.ask("info", lost))

    def test_text(self):
        self.assertIn("Clicks: 9 (left: 3, right: 4, chords: 2)\nEfficiency: 56%\n"
                      "Effective clicks: 6\nCorrectness: 67%\nThroughput: 83%\n"
                      "Estimated time: 4.000 s\nRQP: 3.20\n"
                      "STNB, with the constants of ms-toollib: –\nPath: 214\nNo flags: No\n",
                      self.ask("info", self.WON))


class GameIds(Files):
    def test_forms(self):
        for text in GAME_ID, "5X3N2A:U1004\r\n", "5x3:1004", "5x3:0,1,1005":
            self.assertEqual(self.ask("info", text, "--json")["layout"], ROWS)
        self.assertEqual(self.ask("info", "2:8", "--json")["layout"], ["*.", ".."])
        self.assertEqual(self.ask("info", GAME_ID, "--json")["start"], [0, 1])

    def test_masked(self):
        self.assertEqual(self.ask("info", "7x4:m07fa650", "--json")["layout"],
                         self.ask("info", "7x4:u1234567", "--json")["layout"])

    def test_board_option(self):
        self.assertEqual(self.run_cli("new", "--board", GAME_ID), (0, LAYOUT, ""))

    def test_bad(self):
        for text, cause in (("9x9n10#1", "seed"), ("9x9:r10,u,ab", "seed"),
                            ("5x3:u100", "must be 4, not 3"), ("5x3:5,0,u1004", "column"),
                            ("5x3:u10g4", "such as"), ("1001:u0", "width"), ("2:f", "no safe")):
            self.refuse(["info", "-"], text, cause)
            self.refuse(["new", "--board", text], "", cause, 2)
        self.refuse(["info", "-"], GAME_ID + "\n" + GAME_ID, "line 2")


class Review(Files):
    GUESSED = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n*00\n" + "".join(
        f"{time} {name} ({x} 8)\n" for time, x in ((0, 24), (2, 8)) for name in ("lc", "lr"))

    def test_json(self):
        review = self.ask("review", self.GUESSED, "--json")
        self.assertEqual((review["verdict"], review["luck"]), ("forced-guess", 0.5))
        self.assertEqual([(move["cell"], move["odds"], move["kind"]) for move in review["moves"]],
                         [([1, 0], 0, "proven-safe"), ([0, 0], 0.5, "forced-guess")])
        self.assertEqual(self.ask("review", LOST, "--json")["verdict"], "proven-mine")
        self.assertEqual(self.ask("review", OPENED, "--json")["verdict"], "unfinished")

    def test_json_is_one_compact_line_a_file(self):
        names = ['a "quoted" name', "moves", "żółw"]
        marked = self.GUESSED.split("0 lc")[0] + "0 rc (8 8)\n0 rr (8 8)\n"
        for name, text in zip(names, (self.GUESSED, marked, LOST)):
            (self.folder / name).write_text(text)
        status, output, errors = self.run_cli("review", "--json", *names)
        reviews = [json.loads(line) for line in output.splitlines()]
        self.assertEqual((status, errors), (0, ""))
        self.assertEqual([(review["file"], len(review["moves"])) for review in reviews],
                         list(zip(names, (2, 0, 2))))
        self.assertEqual(list(reviews[0])[:5], ["file", "verdict", "moves", "luck", "exact"])
        self.assertEqual(output, "".join(
            json.dumps(review, separators=(",", ":"), ensure_ascii=False) + "\n"
            for review in reviews))

    def test_text(self):
        self.assertRegex(self.ask("review", self.GUESSED),
                         "(?s)^2.000 s, row 1, column 1: A forced guess.*1 of 2.*50%.*was lost")
        self.assertIn("was provably safe", self.ask("review", LOST))

    def test_causes(self):
        for rows, moves, cause, cell, because in [
                ("..*.", "open 0 0,open 2 0", "slip", [2, 0], [[1, 0]]),
                ("..*/...", "open 0 0,open 2 0", "forced-guess", [2, 0], None),
                ("..*./....", "open 0 0,open 2 0", "needless-guess", [2, 0], None),
                ("..*/...", "open 0 0,mark 2 1,chord 1 0", "wrong-flag", [2, 1], None),
                ("..*/.../..*", "open 0 0,open 2 0", "misread", [2, 0], [[1, 1], [1, 2]])]:
            with self.subTest(cause):
                rows = rows.split("/")
                mines = " ".join(f"{x},{y}" for y, row in enumerate(rows)
                                 for x, shown in enumerate(row) if shown == "*")
                game = self.folder / f"{cause}.saper"
                self.run_cli("play", "--size", f"{len(rows[0])}x{len(rows)}", "--mines-at", mines,
                             "--save", str(game), text=moves.replace(",", "\n") + "\n")
                review = json.loads(self.run_cli("review", "--json", str(game))[1])
                self.assertEqual((review["cause"], review["cause_cell"], review.get("because")),
                                 (cause, cell, because))
                self.assertIn(f"A {cause.replace('-', ' ')}:",
                              self.run_cli("review", str(game))[1].split("was lost")[1])

    def test_says_what_a_guess_cost(self):
        for moves, worth in [("open 0 0", {"win": 0.2, "best": [3, 0]}),
                             ("open 3 1", {"win": 0.25, "best": [3, 1]}),
                             ("mark 0 0,mark 2 0,chord 1 0",
                              {"win_at_most": 0.15, "best": [3, 0]})]:
            self.run_cli("play", "--size", "4x2", "--mines-at", "0,0 2,0 3,0", "--save", "g.saper",
                         text=f"open 1 0,{moves},".replace(",", "\n"))
            move = json.loads(self.run_cli("review", "--json", "g.saper")[1])["moves"][-1]
            self.assertEqual({key: move[key] for key in move if key.startswith(("win", "best"))},
                             {"best_win": 0.25, **worth})

    def test_needs_a_game(self):
        self.refuse(["review", "-"], LAYOUT, "holds a board")
        self.refuse(["review", "-"], WALL, "holds a position")


class Convert(Files):
    def test_games(self):
        for text in LOST, OPENED + "9.00 mv (8 24)\n":
            for name in "game.saper", "game.RAWVF":
                info = self.info(self.convert("-", name, text))
                self.assertEqual(info["format"], name[5:].lower())
                self.assertEqual(figures(info), figures(self.ask("info", text, "--json")))

    def test_board(self):
        self.assertEqual(self.convert("-", "a.mbf", LOST).read_bytes(),
                         bytes([5, 3, 0, 2, 3, 0, 3, 2]))

    def test_position(self):
        for text, position in ((OPENED, "5x3x2\n001HH\n002HH\n001HH\n"),
                               (LOST, "5x3x2\n001HH\n002HH\n001FH\n"), (WALL, WALL)):
            self.assertEqual(self.convert("-", "a.mine", text).read_text(), position)

    def test_failure_overwrites_nothing(self):
        for name, text, cause, status in (("a.avf", LOST, "must end in one of .saper", 2),
                                          ("a.saper", WALL, "only be written as .mine", 1),
                                          ("a.mbf", "." * 256, "255", 1),
                                          ("a.rawvf", "what", "no format", 1)):
            (self.folder / name).write_text("precious")
            self.refuse(["convert", "-", name], text, cause, status)
            self.assertEqual((self.folder / name).read_text(), "precious")
        self.refuse(["convert", "-"], LOST, "two files", 2)


@unittest.skipUnless(REPLAYS.is_dir(), "there is no folder of real replays")
class RealFiles(Files):
    def rows(self, name):
        with open(REPLAYS / name, encoding="utf-8") as table:
            return list(csv.DictReader(table, delimiter="\t"))

    def assert_figures(self, info, row, keys):
        self.assertEqual({key: str(info.get(key, "-")) for key in keys},
                         {key: row[key] for key in keys})

    def test_replays(self):
        for row in self.rows("expected.tsv"):
            with self.subTest(row["file"]):
                self.assert_figures(self.info(REPLAYS / row["file"]), row,
                                    row.keys() - {"file", "source", "note"})

    def test_figures(self):
        for row in self.rows("figures.tsv"):
            info = self.info(REPLAYS / row["file"])
            for key in row.keys() - {"file"}:
                with self.subTest(row["file"], key=key):
                    expected = None if row[key] == "-" else json.loads(row[key])
                    self.assertAlmostEqual(info[key], expected, delta=0.00051)

    def test_game_ids(self):
        for row in self.rows("tatham.tsv"):
            info = self.ask("info", row["id"], "--json")
            self.assert_figures(info, row, ["width", "height", "mines", "3bv"])
            self.assertEqual(info["start"], [int(row["first_x"]), int(row["first_y"])])
            self.assertEqual(info, self.ask("info", row["unmasked_id"], "--json"))

    def test_round_trips(self):
        for row in self.rows("expected.tsv"):
            if row["result"] == "-":
                continue
            with self.subTest(row["file"]):
                source = REPLAYS / row["file"]
                copies = [self.convert(source, "a.saper"), self.convert(source, "b.rawvf"),
                          self.convert("b.rawvf", "c.saper")]
                for copy in copies:
                    self.assertEqual(figures(self.info(copy)), figures(self.info(source)))
                before, after = (copy.read_text("utf-8").partition("\npath\n")[2].splitlines()
                                 for copy in copies[::2])
                self.assertTrue(before == after, "the path differs")


if __name__ == "__main__":
    unittest.main()
