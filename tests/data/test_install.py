#!/usr/bin/env python3
"""Installs into a temporary DESTDIR, and looks at what arrived."""

import configparser
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

APP_ID = "org.saper.Saper"
SOURCE = Path(__file__).resolve().parents[2]
BUILD, BINDIR, DATADIR, LOCALEDIR, MANDIR = map(Path, sys.argv[1:])


class Install(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="saper install ")
        cls.addClassCleanup(scratch.cleanup)
        cls.root = Path(scratch.name)

        # `ninja uninstall` reads this log, so it must go on describing the user's own install.
        log = BUILD / "meson-logs/install-log.txt"
        if log.exists():
            cls.addClassCleanup(log.rename(log.with_suffix(".kept")).replace, log)
        else:
            cls.addClassCleanup(log.unlink, missing_ok=True)
        subprocess.run(["meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", cls.root],
                       check=True)

    def installed(self, path):
        staged = self.root / path.relative_to("/")
        self.assertTrue(staged.is_file(), f"{path} is not installed")
        return staged

    def output_of(self, *command, **options):
        return subprocess.check_output(command, cwd=self.root, text=True, **options)

    def test_desktop_entry_finds_its_program_and_icons(self):
        parser = configparser.ConfigParser(interpolation=None)
        parser.read(self.installed(DATADIR / f"applications/{APP_ID}.desktop"), "utf-8")
        entry = parser["Desktop Entry"]

        program = self.installed(Path(shlex.split(entry["Exec"])[0]))
        self.assertIn("--level", self.output_of(program, "--help"))
        self.installed(DATADIR / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg")
        self.installed(DATADIR / f"icons/hicolor/symbolic/apps/{entry['Icon']}-symbolic.svg")

    def test_terminal_game_is_won(self):
        board = self.output_of(self.installed(BINDIR / "saper-cli"), "play", "--ascii",
                               "--size", "3x1", "--mines-at", "2,0", input="open 0 0\n")
        self.assertIn("01*\nwon", board)

    def test_schema_and_appstream_file(self):
        self.installed(DATADIR / f"glib-2.0/schemas/{APP_ID}.gschema.xml")
        self.installed(DATADIR / f"metainfo/{APP_ID}.metainfo.xml")

    @unittest.skipUnless(shutil.which("update-mime-database") and shutil.which("gio"),
                         "needs shared-mime-info and gio")
    def test_files_are_known_by_name_or_content(self):
        data = self.installed(DATADIR / f"mime/packages/{APP_ID}.xml").parents[2]
        env = {"XDG_DATA_HOME": str(data), "XDG_DATA_DIRS": str(data)}
        # Under /usr, Saper's types share one database with the standard ones.
        for standard in Path("/usr/share/mime/packages").glob("freedesktop.org.xml"):
            shutil.copy(standard, data / "mime/packages")
        self.output_of(shutil.which("update-mime-database"), data / "mime", env=env)
        (self.root / "by name.saper").write_text("hello")
        shutil.copy(SOURCE / "tests/fixtures/format-1.saper", self.root / "by content")
        for name in "by name.saper", "by content":
            self.assertIn("application/x-saper", self.output_of(
                shutil.which("gio"), "info", "-a", "standard::content-type", name, env=env))
        (self.root / "a.mine").write_text("2x1x1\n1H\n")
        self.assertIn("application/x-minesweeper-position", self.output_of(
            shutil.which("gio"), "info", "-a", "standard::content-type", "a.mine", env=env))
        for name, content, kind in (("a.avf", b"4\0", "avf"), ("a.abf", b"\1", "board"),
                                    ("one", b"*rmv\0\1", "rmv"),
                                    ("two", b"\x11Minesweeper Clone", "mvf"),
                                    ("three", b"RawVF_Version: Rev5", "rawvf")):
            (self.root / name).write_bytes(content)
            self.assertIn(f"application/x-minesweeper-{kind}", self.output_of(
                shutil.which("gio"), "info", "-a", "standard::content-type", name, env=env))

    def test_manual_pages(self):
        self.installed(MANDIR / "man6/saper.6")
        self.installed(MANDIR / "man1/saper-cli.1")

    def test_completions(self):
        for program in "saper", "saper-cli":
            self.installed(DATADIR / f"bash-completion/completions/{program}")
            self.installed(DATADIR / f"fish/vendor_completions.d/{program}.fish")
        self.installed(DATADIR / "zsh/site-functions/_saper")

    def test_catalogues(self):
        for catalogue in SOURCE.glob("po/*.po"):
            self.installed(LOCALEDIR / catalogue.stem / "LC_MESSAGES/saper.mo")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1], verbosity=2)
