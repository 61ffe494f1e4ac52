#!/usr/bin/env python3
"""Validates the built desktop entry and AppStream file, and the manual pages."""

import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(__file__).resolve().parents[2]
DESKTOP_FILE, METAINFO_FILE, VERSION = sys.argv[1:]


class Files(unittest.TestCase):
    def run_tool(self, *command):
        if not shutil.which(command[0]):
            self.skipTest(f"{command[0]} is not installed")
        return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    def assert_silent(self, *command):
        result = self.run_tool(*command)
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_desktop_entry(self):
        self.assert_silent("desktop-file-validate", DESKTOP_FILE)

    def test_appstream(self):
        result = self.run_tool("appstreamcli", "validate", "--no-net", "--no-color", METAINFO_FILE)
        faults = re.findall(r"^[EW]: \S+ (\S+)", result.stdout, re.MULTILINE)
        # Saper has no home page, which newer validators warn about.
        if faults != ["url-homepage-missing"]:
            self.assertEqual(result.returncode, 0, result.stdout)

    def test_newest_release_is_this_version(self):
        release = ElementTree.parse(METAINFO_FILE).find("releases/release")
        self.assertEqual(release.get("version"), VERSION)

    def test_manual_pages(self):
        pages = list(SOURCE.glob("data/man/*.[1-9]"))
        self.assertTrue(pages)
        for page in pages:
            self.assert_silent("groff", "-t", "-man", "-Tutf8", "-ww", "-z", page)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1], verbosity=2)
