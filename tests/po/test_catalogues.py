#!/usr/bin/env python3
"""Checks that every message in the sources has a sound translation in every language."""

import gettext
import io
import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(__file__).resolve().parents[2]
CATALOGUES = sorted(SOURCE.glob("po/*.po"))


def extract(option):
    return subprocess.check_output([SOURCE / "build-aux/update-po", option], encoding="utf-8")


def labels_shown_together(element):
    """Return the labels with a mnemonic in a window or a menu, then those of each menu in it."""
    own, inner = [], []
    for child in element:
        if child.get("translatable") and "_" in child.text:
            own.append(child.text)
        labels, *groups = labels_shown_together(child)
        # A submenu's first label is its title, which shows in its parent.
        outside = {"menu": 0, "submenu": 1}.get(child.tag, len(labels))
        own += labels[:outside]
        inner += [labels[outside:], *groups]
    return [own, *filter(None, inner)]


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

    def test_mnemonics_are_unique(self):
        languages = {"en": gettext.NullTranslations()}
        for catalogue in CATALOGUES:
            compiled = subprocess.check_output(["msgfmt", "-o", "-", catalogue])
            languages[catalogue.stem] = gettext.GNUTranslations(io.BytesIO(compiled))
        groups = [group for path in SOURCE.glob("data/resources/ui/*.ui")
                  for group in labels_shown_together(ElementTree.parse(path).getroot())]
        self.assertIn(["Zoom _In", "Zoom _Out", "_Normal Size"], groups)

        for name, language in languages.items():
            for group in groups:
                labels = " ".join(map(language.gettext, group))
                with self.subTest(name):
                    self.assertEqual(len(set(re.findall(r"_(\w)", labels.lower()))), len(group),
                                     labels)


if __name__ == "__main__":
    unittest.main(verbosity=2)
