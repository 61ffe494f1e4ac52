"""Runs saper-cli history. The arguments are the program and a history."""

import contextlib
import csv
import gzip
import json
import os
import pathlib
import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import unittest

PROGRAM = os.path.abspath(sys.argv.pop(1))
FIXTURE = pathlib.Path(sys.argv.pop(1)).resolve()
NOBODY = 65534


def edit(path, script):
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.executescript(script)


class History(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.history = self.folder / "saper" / "history.sqlite"
        self.file = self.folder / "games backup"
        self.program = PROGRAM

    def start(self, *arguments, **options):
        return subprocess.Popen(
            [self.program, "history", *arguments], stdout=subprocess.PIPE,
            stderr=subprocess.PIPE, **options,
            env={**os.environ, "XDG_DATA_HOME": self.folder, "TZ": "XXX-2"})

    def output(self, *arguments):
        child = self.start(*arguments)
        output, errors = child.communicate()
        self.assertEqual((child.returncode, errors), (0, b""))
        return output.decode()

    def refused(self, cause, *arguments, status=1, **options):
        child = self.start(*arguments, **options)
        output, errors = child.communicate()
        self.assertEqual((child.returncode, output), (status, b""))
        self.assertRegex(errors.decode(), rf"\A.*{cause}.*\n\Z")

    def games(self):
        return list(map(json.loads, self.output("--json").splitlines()))

    def copy(self, script="", to=None):
        path = to or self.file
        path.parent.mkdir(exist_ok=True)
        shutil.copyfile(FIXTURE, path)
        edit(path, script)
        return path

    def test_empty_history_makes_no_file(self):
        self.assertEqual(self.games(), [])
        self.assertIn("No games", self.output())
        self.assertEqual(self.output("--csv").count("\r\n"), 1)
        self.assertEqual(list(self.folder.iterdir()), [])
        self.output("--backup", self.file)
        self.assertIn("0 games", self.output("--restore", self.file))

    def test_listings_agree(self):
        self.copy(to=self.history)
        games = self.games()
        self.assertEqual(
            [(game["result"], game["ranked"]) for game in games],
            [("won", True), ("lost", True), ("unfinished", True),
             ("won", False)])
        self.assertEqual(games[0]["started"], "2024-01-01T00:01:00Z")
        rows = list(csv.DictReader(self.output("--csv").split("\r\n")))
        self.assertEqual(
            [{key: row[key] for key in games[0]} for row in rows],
            [{key: json.dumps(value).strip('"') for key, value in game.items()}
             for game in games])
        self.assertEqual(rows[0]["3bv_per_s"],
                         f"{games[0]['3bv'] / 12.345:.3f}")
        table = self.output().splitlines()
        self.assertEqual(len(set(map(len, table))), 1)
        self.assertRegex(table[1],
                         r"^2024-01-01 02:01 +8x8 +10 +classic +Won +12.345")

    def test_backup_merges_without_doubling(self):
        self.assertIn("4 games", self.output("--restore", FIXTURE))
        games = self.games()
        self.output("--backup", self.file)
        self.history.unlink()
        self.output("--restore", self.copy("DELETE FROM games WHERE game < 4",
                                           self.folder / "part"))
        for count in 3, 0:
            answer = self.output("--restore", self.file, "--json")
            self.assertEqual(json.loads(answer), {"restored": count})
        self.assertEqual(self.games(), games)

    def test_processes_at_once_meet_damage(self):
        self.history.parent.mkdir()
        self.history.write_text("not a database")
        children = [
            self.start("--restore", self.copy(
                f"DELETE FROM games WHERE game <> {game}",
                self.folder / str(game)))
            for game in range(1, 5)]
        errors = b"".join(child.communicate()[1] for child in children)
        self.assertRegex(errors, rb"\A.*set aside.*\n\Z")
        self.assertEqual(len(self.games()), 4)
        self.assertEqual([path.read_text() for path
                          in self.history.parent.glob("*damaged*")],
                         ["not a database"])

    def test_bad_backup_adds_nothing(self):
        for script, cause in [
            ("PRAGMA application_id = 7", "not a history"),
            ("PRAGMA user_version = 2", "later version"),
            ("DROP TABLE records", "damaged"),
            ("DELETE FROM records WHERE game = 3", "damaged"),
            ("UPDATE records SET gzip = substr(gzip, 1, 99) WHERE game = 4",
             "damaged"),
        ]:
            self.refused("games backup.*" + cause, "--restore",
                         self.copy(script))
        for data in b"", b"a,b\n1,2\n", FIXTURE.read_bytes()[:20000]:
            self.file.write_bytes(data)
            self.refused("games backup is damaged", "--restore", self.file)
        self.refused("No such file", "--restore", self.folder / "none")
        self.refused("not a regular file", "--restore", self.folder)
        self.assertEqual(self.games(), [])

    def test_later_history_is_untouched(self):
        before = self.copy("PRAGMA user_version = 2",
                           self.history).read_bytes()
        self.refused("later version")
        self.refused("later version", "--restore", FIXTURE)
        self.assertEqual(self.history.read_bytes(), before)

    def test_backup_harms_no_file(self):
        self.copy(to=self.history)
        self.refused("history itself", "--backup", self.history)
        self.refused("not a regular file", "--backup", self.folder)
        self.history.write_bytes(FIXTURE.read_bytes()[:20000])
        self.refused("damaged", "--backup", self.copy())
        self.assertEqual(self.file.read_bytes(), FIXTURE.read_bytes())

    def test_no_room_loses_nothing(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (10000, 10000))

        self.output("--restore", self.copy("DELETE FROM games WHERE game > 1"))
        before = self.file.read_bytes()
        for arguments in ("--restore", FIXTURE), ("--backup", self.file):
            self.refused("File too large", *arguments, preexec_fn=limit,
                         restore_signals=False)
        self.assertEqual(len(self.games()), 1)
        self.assertEqual(self.file.read_bytes(), before)

    def test_read_only_folder(self):
        self.copy(to=self.history).parent.chmod(0o555)
        self.addCleanup(self.history.parent.chmod, 0o755)
        self.folder.chmod(0o755)
        self.program = shutil.copy(PROGRAM, self.folder)
        self.refused("Permission denied", "--restore", self.copy(),
                     user=NOBODY if os.getuid() == 0 else None)

    def test_import(self):
        replays = self.folder / "replays"
        (replays / "old").mkdir(parents=True)
        with contextlib.closing(sqlite3.connect(self.copy())) as database:
            for game, data in database.execute("SELECT * FROM records"):
                (replays / f"old/{game}").write_bytes(gzip.decompress(data))
        (replays / "notes").write_bytes(b"")
        self.assertEqual(
            json.loads(self.output("--import", replays, "--json")),
            {"imported": 4, "duplicates": 0,
             "failures": [f"{replays}/notes: the file is empty"]})
        self.assertRegex(self.output("--import", replays),
                         r"^0 games.*\n4 duplicates.*\n1 file.*\n.*notes")
        self.assertEqual(self.games(), [])
        self.assertEqual(self.output("--csv").count("\r\n"), 1)
        edit(self.history, "UPDATE games SET player = 'Ż' || char(27) || '%s'")
        self.assertEqual(
            [json.loads(line)["player"] for line
             in self.output("--imported", "--json").splitlines()],
            ["Ż %s"] * 4)
        self.assertEqual(self.output("--imported").count("Ż %s"), 4)
        self.refused("No such file", "--import", self.folder / "none")
        self.refused("Not a directory", "--import", replays / "notes")

    def test_contradicting_options(self):
        self.refused("only one", "--csv", "--backup", self.file, status=2)
        self.refused("either", "--csv", "--json", status=2)


if __name__ == "__main__":
    unittest.main()
