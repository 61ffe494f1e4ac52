#!/usr/bin/env python3
"""Runs build-aux/check-includes on small made-up trees."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / "build-aux" / "check-includes"
SOUND = {
    "core/low.h": "void saper_low (void);\n",
    "core/low.c": '#include "core/low.h"\n/* Before saper_high(). */\nvoid\nsaper_low (void)\n',
    "core/high.h": '#include "core/low.h"\n',
    "core/high.c": '#include "core/high.h"\nvoid\nsaper_high (void)\n{ saper_low (); }\n',
    "ui/game/window.h": '#include <gtk/gtk.h>\n#include "core/high.h"\n',
    "ui/stats/window.h": "",
    "ui/app/main.c": '#include "ui/game/window.h"\n#include "ui/stats/window.h"\n',
}


def check(additions):
    with tempfile.TemporaryDirectory() as root:
        for name in {*SOUND, *additions}:
            path = Path(root, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(SOUND.get(name, "") + additions.get(name, ""), encoding="utf-8")
        done = subprocess.run([sys.executable, CHECK, root], capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


class Includes(unittest.TestCase):
    def assert_fault(self, additions, pattern):
        status, output = check(additions)
        self.assertEqual(status, 1)
        self.assertRegex(output, pattern)

    def test_sound_tree(self):
        self.assertEqual(check({}), (0, ""))

    def test_stray_include(self):
        self.assert_fault({"core/low.h": '#include "solver/odds.h"\n'},
                          "low.h:2: core may not use solver")
        self.assert_fault({"cli/main.c": "#include <gtk/gtk.h>\n"}, "cli may not use GTK")

    def test_include_between_windows(self):
        self.assert_fault({"ui/game/window.h": '#include "ui/stats/window.h"\n'},
                          "ui/game may not use ui/stats")

    def test_unlisted_folder(self):
        self.assert_fault({"ui/other/thing.c": ""}, "ui/other is not listed")

    def test_cycle(self):
        self.assert_fault({"core/low.c": '#include "core/high.h"\n'},
                          "a cycle: .*core/low uses core/high")

    def test_cycle_behind_another_header(self):
        self.assert_fault({"core/low.h": "void saper_high (void);\n"},
                          "a cycle: .*core/low uses core/high")

    def test_part_counts_with_its_header(self):
        part = {"core/low.h": "void saper_part (void);\n",
                "core/part.c": '#include "core/low.h"\nvoid\nsaper_part (void)\n'}
        self.assertEqual(check(part), (0, ""))
        part["core/part.c"] += "{ saper_high (); }\n"
        self.assert_fault(part, "a cycle: .*core/low uses core/high")


if __name__ == "__main__":
    unittest.main()
