"""Runs saper-cli history. The arguments are the program and a history."""

import contextlib
import csv
import gzip
import json
import os
import pathlib
import re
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


def as_csv(value):
    text = "" if value is None else json.dumps(value).strip('"')
    return f"{float(text):.3f}" if re.fullmatch(r"[0-9.]+", text) else text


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

    def warned(self, notice, *arguments):
        child = self.start(*arguments)
        output, errors = child.communicate()
        self.assertEqual(child.returncode, 0, errors)
        self.assertRegex(errors.decode(), notice)
        return output.decode()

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
            [{key: as_csv(row[key]) for key in games[0]} for row in rows],
            [{key: as_csv(value) for key, value in game.items()}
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

    def test_damaged_backup_gives_the_rest(self):
        for script, lost in [
            ("PRAGMA application_id = 7", 0),
            ("DELETE FROM records WHERE game = 3", 1),
            ("UPDATE records SET gzip = substr(gzip, 1, 99) WHERE game = 4",
             1),
        ]:
            answer = self.warned(f"backup is damaged. {4 - lost} games",
                                 "--restore", self.copy(script), "--json")
            self.assertEqual(json.loads(answer), {
                "restored": 4 - lost,
                "damaged_backup": {"salvaged": 4 - lost, "lost": lost}})
            self.history.unlink()

    def test_listing_repairs(self):
        self.copy(to=self.history).chmod(0o600)
        self.history.write_bytes(bytes(4096) + FIXTURE.read_bytes()[4096:])
        self.assertEqual(
            self.warned("4 games were salvaged", "--json").count("\n"), 4)
        self.assertEqual(
            [path.stat().st_mode & 0o777
             for path in self.history.parent.iterdir()], [0o600] * 3)

    def test_restore_mends_a_damaged_schema(self):
        self.copy(to=self.history).write_bytes(
            FIXTURE.read_bytes().replace(b"CREATE TABLE", b"CREATE TABLA"))
        self.warned("4 games were salvaged", "--restore", FIXTURE)
        self.assertEqual(len(self.games()), 4)

    def test_missing_column_is_no_damage(self):
        self.copy("DELETE FROM games WHERE game = 1;"
                  "ALTER TABLE games DROP COLUMN solved_bbbv", self.history)
        self.refused("solved_bbbv")
        self.refused("solved_bbbv", "--restore", FIXTURE)
        self.assertEqual(list(self.history.parent.glob("*damaged*")), [])

    def test_no_history_leaves_the_backup(self):
        self.refused("no games", "--backup", self.copy())
        self.assertEqual(self.file.read_bytes(), FIXTURE.read_bytes())

    def test_backup_with_other_games_is_kept(self):
        self.copy("UPDATE records SET gzip = x'00' WHERE game = 2",
                  self.history)
        self.copy().chmod(0o600)
        answer = json.loads(self.warned(
            "1 game could not be read.\n.*holds 1 game",
            "--backup", self.file, "--json"))
        kept = pathlib.Path(answer["old_backup"])
        self.assertEqual(answer["backed_up"], 3)
        self.assertEqual(kept.read_bytes(), FIXTURE.read_bytes())
        for path in kept, self.file:
            self.assertEqual(path.stat().st_mode & 0o777, 0o600)
        self.assertIn("1 game", self.output("--restore", kept))
        self.output("--backup", self.file)
        self.assertEqual(list(self.folder.glob("*.old-*")), [kept])

    def test_processes_at_once_upgrade(self):
        with contextlib.closing(
                sqlite3.connect(self.copy(to=self.history))) as database:
            text = gzip.decompress(database.execute(
                "SELECT gzip FROM records WHERE game = 1").fetchone()[0])
            database.execute("UPDATE records SET gzip = ? WHERE game = 1",
                             [gzip.compress(text.replace(b"12345", b"0"))])
            database.execute("UPDATE games SET time_ms = 0 WHERE game = 1")
            database.commit()
        before = self.history.read_bytes()
        for child in [self.start("--json") for _ in range(4)]:
            first = json.loads(child.communicate()[0].splitlines()[0])
            self.assertEqual((first["time_ms"], first["ranked"]), (0, False))
        copy, = self.history.parent.glob("*before-upgrade*")
        self.assertEqual(copy.read_bytes(), before)
        self.history.unlink()
        self.output("--restore", copy)
        self.assertFalse(self.games()[0]["ranked"])
        self.assertEqual(copy.read_bytes(), before)

    def test_bad_backup_adds_nothing(self):
        self.refused("games backup.*later version", "--restore",
                     self.copy("PRAGMA user_version = 999"))
        for data in b"", b"a,b\n1,2\n", FIXTURE.read_bytes()[:8000]:
            self.file.write_bytes(data)
            self.refused("games backup is damaged", "--restore", self.file)
        self.refused("No such file", "--restore", self.folder / "none")
        self.refused("not a regular file", "--restore", self.folder)
        self.assertEqual(self.games(), [])

    def test_later_history_is_untouched(self):
        before = self.copy("PRAGMA user_version = 999",
                           self.history).read_bytes()
        self.refused("later version")
        self.refused("later version", "--restore", FIXTURE)
        self.assertEqual(self.history.read_bytes(), before)

    def test_backup_harms_no_file(self):
        self.copy(to=self.history)
        self.refused("history itself", "--backup", self.history)
        self.refused("not a regular file", "--backup", self.folder)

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
        user = NOBODY if os.getuid() == 0 else None
        self.refused("Permission denied", "--restore", self.copy(), user=user)
        listing = self.start("--json", user=user).communicate()[0]
        self.assertEqual(listing.count(b"\n"), 4)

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

    def import_fixture(self, *players):
        """Imports the games of the fixture as replays by these players."""
        replays = pathlib.Path(tempfile.mkdtemp(dir=self.folder))
        with contextlib.closing(sqlite3.connect(self.copy())) as database:
            games = database.execute("SELECT gzip FROM records").fetchall()
        for number, (player, (data,)) in enumerate(zip(players, games)):
            replay = replays / f"{number}.rawvf"
            subprocess.run([PROGRAM, "convert", "-", replay], check=True,
                           input=gzip.decompress(data))
            text = re.sub("(?m)^Player:.*", f"Player: {player}",
                          replay.read_text())
            replay.write_text(re.sub("(?m)^Timestamp:.*\n", "", text))
        self.output("--import", replays)

    def test_claims(self):
        self.import_fixture("Zoë Lee", "zoe lee", "Bob")
        before = self.output("--imported", "--json")
        self.assertEqual(
            self.output("--claim", "Zoë Lee", "--claim=zoe lee", "--json"),
            '{"games":2}\n')
        self.assertEqual(
            [(game["player"], game["imported"], game["ranked"],
              game["first_click"], game["started"]) for game in self.games()],
            [(name, True, True, "safe", None)
             for name in ("Zoë Lee", "zoe lee")])
        rows = self.output("--csv").split("\r\n")
        self.assertRegex(rows[0], ",imported,first_click,grade$")
        self.assertRegex(rows[1], "^,8,8,10,.*,true,safe,$")
        self.assertRegex(self.output(), "Ranked +Imported\n +- .*Yes +Yes\n")
        self.assertRegex(self.output("--players"), "1 +No +Bob\n")
        self.assertIn('{"player":"zoe lee","games":1,"claimed":true}',
                      self.output("--players", "--json"))
        self.assertIn("2 imported games no longer", self.output(
            "--unclaim", "Zoë Lee", "--unclaim", "zoe lee"))
        self.assertEqual(self.output("--imported", "--json"), before)
        self.assertEqual(self.games(), [])

    def test_unknown_name_changes_nothing(self):
        self.import_fixture("Zoë Lee", "zoe lee", "Bob")
        self.refused("no imported game is by “%s”", "--claim", "%s")
        self.refused("closest names are “Zoë Lee”, “zoe lee”$",
                     "--claim", "Bob", "--claim", "ZOE LEA")
        self.assertEqual(self.games(), [])

    def test_old_custom_games_are_ranked(self):
        saved = self.folder / "game.saper"
        subprocess.run(
            [PROGRAM, "play", "--size", "4x1", "--mines-at", "1,0",
             "--save", saved], input=b"open 0 0\nopen 1 0\n", check=True,
            stdout=subprocess.DEVNULL)
        text = saved.read_text().replace("aid seen\n", "")
        with contextlib.closing(sqlite3.connect(self.copy(
                "UPDATE games SET ranked = 0, board = 'same', width = 4,"
                " height = 1, mines = 1 WHERE game IN (2, 3)"))) as database:
            for game, identity in database.execute(
                    "SELECT game, id FROM games WHERE width = 4").fetchall():
                own = re.sub("(?m)^id .*", f"id {identity}", text)
                database.execute("UPDATE records SET gzip = ? WHERE game = ?",
                                 [gzip.compress(own.encode()), game])
            database.commit()
        self.output("--restore", self.file)
        restored = self.games()
        shutil.copyfile(self.file, self.history)
        for games in restored, self.games():
            self.assertEqual(
                [(game["ranked"], game["left"]) for game in games
                 if game["width"] == 4], [(True, 2), (False, 2)])

    def test_old_history_with_a_flipped_bit(self):
        sound = FIXTURE.read_bytes()
        for at, bit in (18, 2), (63, 2), (63, 16), (sound.find(b"speed"), 1):
            damaged = bytearray(sound)
            damaged[at] ^= bit
            self.copy(to=self.history).write_bytes(damaged)
            self.assertEqual(
                self.warned("4 games were salvaged", "--json").count("\n"), 4)
            self.history.unlink()
            self.file.write_bytes(damaged)
            self.assertIn("4 games", self.warned(
                "backup is damaged", "--restore", self.file))

    def test_contradicting_options(self):
        self.refused("only one", "--csv", "--backup", self.file, status=2)
        self.refused("only one", "--claim", "a", "--unclaim", "b", status=2)
        self.refused("either", "--csv", "--json", status=2)


if __name__ == "__main__":
    unittest.main()
