#!/usr/bin/env python3
"""Checks that every message in the sources has a sound translation in every language."""

import subprocess
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
CATALOGUES = sorted(SOURCE.glob("po/*.po"))


def extract(option):
    return subprocess.check_output([SOURCE / "build-aux/update-po", option], encoding="utf-8")


class Catalogues(unittest.TestCase):
    def assert_succeeds(self, *command, **options):
        result = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_potfiles_lists_every_source(self):
        self.assertCountEqual((SOURCE / "po/POTFILES").read_text().split(),
                              extract("--files").split(), "run build-aux/update-po")

    def test_linguas_lists_every_catalogue(self):
        self.assertCountEqual((SOURCE / "po/LINGUAS").read_text().split(),
                              [catalogue.stem for catalogue in CATALOGUES])

    def test_formats_and_plurals_are_sound(self):
        for catalogue in CATALOGUES:
            with self.subTest(catalogue.name):
                self.assert_succeeds("msgfmt", "--check", "-o", "/dev/null", catalogue)

    def test_nothing_is_missing_or_fuzzy(self):
        template = extract("--template")
        self.assertIn('msgid "Minesweeper"', template)
        for catalogue in CATALOGUES:
            with self.subTest(catalogue.name):
                self.assert_succeeds("msgcmp", "--no-fuzzy-matching", catalogue, "-",
                                     input=template)


if __name__ == "__main__":
    unittest.main(verbosity=2)
