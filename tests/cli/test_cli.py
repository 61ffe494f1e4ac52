"""Runs saper-cli, whose path is the first argument, as its users do."""

import json
import os
import pty
import signal
import subprocess
import sys
import tempfile
import unittest

PROGRAM = sys.argv.pop(1)
BOARD = ["--size", "4x2", "--mines-at", "3,0"]
WIN = "mark 3 0\nopen 0 0\nchord 2 0\n"


def run(*arguments, moves=b"", **options):
    options.setdefault("stdout", subprocess.PIPE)
    if "stdin" not in options:
        options["input"] = moves.encode() if isinstance(moves, str) else moves
    done = subprocess.run([PROGRAM, *arguments], stderr=subprocess.PIPE,
                          **options)
    return (done.returncode, (done.stdout or b"").decode(),
            done.stderr.decode())


def play(moves, *arguments, **options):
    return run("play", *BOARD, *arguments, moves=moves, **options)


def play_on_terminal(typed, *arguments):
    """Returns the exit status and the screen, without the echo."""
    ours, theirs = pty.openpty()
    subprocess.run(["stty", "-echo", "-opost"], stdin=theirs, check=True)
    os.write(ours, typed.encode())
    screen = b""
    with subprocess.Popen([PROGRAM, "play", *arguments], stdin=theirs,
                          stdout=theirs) as child:
        os.close(theirs)
        try:
            while chunk := os.read(ours, 4096):
                screen += chunk
        except OSError:  # how Linux says that the other end has closed
            pass
    os.close(ours)
    return child.returncode, screen.decode()


class Saving(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = os.path.join(folder.name, "gra żółta.saper")

    def test_undone_loss_is_saved(self):
        status, output, errors = play("undo\nopen 0 0\nopen 3 0\n Undo\n",
                                      "--json", "--save", self.path)
        self.assertEqual((status, errors), (0, ""))
        boards = [json.loads(line) for line in output.splitlines()]
        self.assertEqual(boards[1], boards[0])
        self.assertEqual(boards[3]["state"], "lost")
        self.assertEqual(boards[4], boards[2])
        with open(self.path) as file:
            saved = file.read()
        self.assertIn("aid undo\n", saved)
        self.assertIn("first-ending lost\nlayout\n...*\n....\n"
                      "moves\n0 open 0 0\nend\n", saved)

    def saved_moves(self):
        with open(self.path) as file:
            return [line.split(maxsplit=1)[1]
                    for line in file.read().partition("\nmoves\n")[2]
                    .splitlines() if line != "end"]

    def start(self, *arguments, **options):
        return subprocess.Popen(
            [PROGRAM, "play", "--json", "--save", self.path, *arguments],
            bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            **options)

    def send(self, child, moves):
        child.stdout.readline()
        for move in moves:
            child.stdin.write(f"{move}\n".encode())
            child.stdout.readline()

    def test_closed_pipe_loses_no_move(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.assertEqual(play(WIN, "--save", self.path, stdout=writer),
                         (0, "", ""))
        self.assertEqual(self.saved_moves(), WIN.splitlines())
        for line in "play", "new --at 0,0 --count 1000000000":
            self.assertEqual(run(*line.split(), stdout=writer),
                             (-signal.SIGPIPE, "", ""))

    def test_signal_loses_no_move(self):
        for number in signal.SIGTERM, signal.SIGINT, signal.SIGHUP:
            for board, moves in [(BOARD, ["mark 3 0", "open 0 0"]),
                                 ([], ["mark 3 0"]),
                                 ([], ["mark 3 0", "open 0 0"])]:
                with self.subTest((number, board, moves)), self.start(
                    *board,
                    preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
                ) as child:
                    self.send(child, moves)
                    child.stdin.write(b"mark 3 1")  # half a line is no move
                    child.send_signal(number)
                    self.assertEqual(child.wait(30), -number)
                    self.assertEqual(self.saved_moves(), moves)

    def test_ignored_signal_stays_ignored(self):
        with self.start(*BOARD, preexec_fn=lambda: signal.signal(
                signal.SIGHUP, signal.SIG_IGN)) as child:
            self.send(child, ["mark 3 0"])
            child.send_signal(signal.SIGHUP)
            child.communicate(b"open 0 0\n")
        self.assertEqual(child.returncode, 0)
        self.assertEqual(self.saved_moves(), ["mark 3 0", "open 0 0"])

    def test_ending_of_another_format_is_refused(self):
        for ending in ".AVF", ".rmv", ".mvf", ".abf":
            status, output, errors = play(WIN, "--save", self.path + ending)
            self.assertEqual((status, output), (2, ""))
            self.assertIn(f"cannot write {ending.lower()} files", errors)
            self.assertFalse(os.path.exists(self.path + ending))
        self.path += ".txt"
        play(WIN, "--save", self.path)
        self.assertEqual(self.saved_moves(), WIN.splitlines())

    def test_converted_replay_names_the_player(self):
        play(WIN, "--save", self.path)
        for ending in ".evf", ".RAWVF":
            own, copy = self.path + ending, self.path + ".copy" + ending
            self.assertEqual(run("convert", self.path, own, "--player", "Żaneta 王"), (0, "", ""))
            self.assertEqual(run("convert", own, copy, "--player", "Jan"), (0, "", ""))
            for path in own, copy:
                info = json.loads(run("info", "--json", path)[1])
                self.assertEqual((info["format"], info["result"], info["player"]),
                                 (ending[1:].lower(), "won", "Żaneta 王"))

        status, _, errors = run("convert", self.path, self.path, "--player", "Jan")
        self.assertEqual(status, 2)
        self.assertIn("only for writing .evf or .rawvf", errors)

    def test_bad_path_is_reported_before_play(self):
        for path in self.path + "/game", os.path.dirname(self.path):
            status, output, errors = play(WIN, "--save", path)
            self.assertEqual((status, output), (1, ""))
            self.assertIn(path, errors)


class Program(unittest.TestCase):
    def test_help_and_version(self):
        for arguments, pattern in [
            (["--help"], r"(?s)  new .*  play "),
            (["play", "--help"], r"(?s)saper-cli play \[.*--level.*--ascii"),
            (["new", "--help"], r"--count"),
            (["--version"], r"^saper-cli \d+\.\d+"),
        ]:
            status, output, errors = run(*arguments)
            self.assertEqual((status, errors), (0, ""))
            self.assertRegex(output, pattern)

    def test_bad_option_gets_one_line(self):
        for line, cause in [
            ("", "missing"),
            ("dance", "dance.*play"),
            ("play --colour", "--colour"),
            ("play extra", "extra"),
            ("play --level", "--level"),
            ("play --size 1001x1 --mines 1", "1 to 1000"),
            ("new", "--at.*19,3"),
            ("new --at 20,0", "0 to 19"),
            ("new --at 0,0 --count 0", "--count.*1 to"),
        ]:
            with self.subTest(line):
                status, output, errors = run(*line.split())
                self.assertEqual((status, output), (2, ""))
                self.assertRegex(errors, rf"\Asaper-cli.*{cause}.*\n\Z")

    @unittest.skipUnless(os.path.exists("/dev/full"), "no /dev/full")
    def test_full_disk(self):
        for line in ["play", "new --at 0,0", "--version",
                     "new --at 0,0 --json --count 1000000000"]:
            with self.subTest(line), open("/dev/full", "wb") as full:
                status, _, errors = run(*line.split(), stdout=full)
                self.assertEqual(status, 1)
                self.assertRegex(errors, r"\A.*No space left.*\n\Z")


class New(unittest.TestCase):
    def test_count_takes_the_next_seeds(self):
        deal = ["new", "--at", "3,2", "--seed"]
        boards = [run(*deal, seed)[1] for seed in "567"]
        self.assertEqual(len(set(boards)), 3)
        self.assertEqual(run(*deal, "5", "--count", "3"),
                         (0, "\n".join(boards), ""))
        lines = run(*deal, "5", "--count", "3", "--json")[1].splitlines()
        self.assertEqual([json.loads(line)["layout"] for line in lines],
                         [board.split() for board in boards])

    def test_given_mines_never_move(self):
        self.assertEqual(run("new", "--at", "3,0", *BOARD),
                         (0, "...*\n....\n", ""))

    def test_no_seed_is_a_fresh_board(self):
        deal = ["new", "--level", "expert", "--at", "0,0"]
        self.assertNotEqual(run(*deal), run(*deal))

    def test_play_deals_the_same(self):
        options = ["--level", "beginner", "--seed", "9", "--json"]
        moves = "open 4 2\n" + "".join(
            f"open {x} {y}\n" for x in range(9) for y in range(9))
        last = run("play", *options, moves=moves)[1].splitlines()[-1]
        dealt = run("new", "--at", "4,2", *options)[1]
        self.assertEqual(json.loads(last)["layout"],
                         json.loads(dealt)["layout"])


class Play(unittest.TestCase):
    def test_ascii(self):
        self.assertEqual(play(WIN + "mark 3 0", "--ascii"), (0, (
            "####\n####\nplaying (mines left: 1)\n"
            "###F\n####\nplaying (mines left: 0)\n"
            "001F\n001#\nplaying (mines left: 0)\n"
            "001*\n0011\nwon\n"
            "001*\n0011\nwon\n"), ""))

    def test_emoji_in_any_locale(self):
        for moves, ending in [
            ("mark 0 0\nmark 0 0\nmark 3 1\n",
             "❓ 🟪 🟪 🟪\n🟪 🟪 🟪 🚩\n🧹 Mines left: 0\n"),
            (WIN, "🟦 🟦 1️⃣ 💣\n🟦 🟦 1️⃣ 1️⃣\n✔️ You won!\n"),
            ("mark 3 1\nopen 3 0\n", "🟪 🟪 🟪 💥\n🟪 🟪 🟪 🚫\n❌ GAME OVER\n"),
        ]:
            for locale in ["C", "C.UTF-8"]:
                output = play(moves, env={**os.environ, "LC_ALL": locale})[1]
                self.assertEqual(output[-len(ending):], ending)

    def test_messages_keep_their_quotes_in_the_c_locale(self):
        errors = play("dig\n", env={**os.environ, "LC_ALL": "C"})[2]
        self.assertIn("“dig”", errors)

    def test_json_answers_each_move_at_once(self):
        with subprocess.Popen([PROGRAM, "play", *BOARD, "--json"], bufsize=0,
                              stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE) as child:
            self.assertEqual(json.loads(child.stdout.readline()), {
                "state": "playing", "mines_left": 1, "rows": ["####"] * 2})
            child.stdin.write(b"open 3 0\r")
            self.assertEqual(json.loads(child.stdout.readline()), {
                "state": "lost", "mines_left": 1, "rows": ["###!", "####"],
                "layout": ["...*", "...."]})
        self.assertEqual(child.returncode, 0)

    def test_moves_as_people_save_them(self):
        windows = "\ufeff" + WIN.replace("\n", "\r\n")
        clean = play(WIN)
        for moves in [
            windows, windows.encode("utf-16-le"), windows.encode("utf-16-be"),
            WIN.replace("\n", "\r"), WIN.upper(), WIN.rstrip(),
            WIN.replace(" ", " \t "), WIN.replace("\n", " \n\n "),
            WIN.replace(" ", "\xa0"), WIN.replace("3 0", "３，０"),
        ]:
            with self.subTest(moves):
                self.assertEqual(play(moves), clean)

    def test_bad_line_is_named_and_play_goes_on(self):
        clean = play(WIN)[1]
        for line, cause in [
            (b"jump 1 1", "open X Y.*jump"), (b"open 1", "open X Y"),
            (b"open 1 1 1", "open X Y"), (b"open 4 0", "column.*0 to 3"),
            (b"open 0 -1", "row.*0 to 1"), (b"open %s 1.5", "%s"),
            (b"open 3 0\0", "UTF-8"), (b"\xff", "UTF-8"),
            (b"x" * 100000, "too long.*1000"),
        ]:
            with self.subTest(line[:20]):
                status, output, errors = play(
                    b"\r\n" + line + b"\r\n" + WIN.encode())
                self.assertEqual((status, output), (1, clean))
                self.assertRegex(errors, rf"\A.*line 2: .*{cause}.*\n\Z")

    def test_unreadable_input(self):
        folder = os.open(os.curdir, os.O_RDONLY)
        self.addCleanup(os.close, folder)
        status, _, errors = run("play", stdin=folder)
        self.assertEqual(status, 1)
        self.assertRegex(errors, r"\A.*standard input.*directory\n\Z")

    def test_terminal_game_ends_by_itself(self):
        status, screen = play_on_terminal(WIN, *BOARD)
        self.assertEqual((status, screen.count("\n> ")), (0, 3))
        self.assertIn("   0  1  2  3\n0 🟪 🟪 🟪 🟪\n1 🟪 🟪 🟪 🟪\n", screen)
        self.assertTrue(screen.endswith("You won!\n"))

    def test_terminal_writes_long_numbers_downwards(self):
        status, screen = play_on_terminal(
            "\x04", "--size", "12x1", "--mines", "1", "--ascii")
        self.assertEqual(status, 0)
        self.assertEqual(screen.splitlines()[1:], [
            "            11",
            "  012345678901",
            "0 ############",
            "playing (mines left: 1)",
            "> "])


if __name__ == "__main__":
    unittest.main()
