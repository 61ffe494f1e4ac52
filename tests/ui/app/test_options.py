"""The command line is checked before any display is opened."""

import subprocess
import tempfile
import unittest

from harness import SAPER


def run(*options):
    with tempfile.TemporaryDirectory() as home:
        return subprocess.run(
            [SAPER, *options], capture_output=True, text=True, timeout=30,
            env={"HOME": home, "XDG_RUNTIME_DIR": home, "LC_ALL": "C.UTF-8",
                 "G_DEBUG": "fatal-warnings",
                 "GSETTINGS_BACKEND": "memory", "GDK_BACKEND": "x11"})


class Options(unittest.TestCase):
    def test_bad_option_gets_one_line_and_status_2(self):
        for options, cause in (
                (["--frobnicate"], "--frobnicate"),
                (["--level", "heroic"], "expert"),
                (["--size", "1001x5", "--mines", "1"], "1000"),
                (["--size", "0x5", "--mines", "1"], "1000"),
                (["--size", "5x5", "--mines", "25"], "24"),
                (["--size", "5x5", "--mines-at", "5,0"], "0 to 4"),
                (["--size", "5x5", "--mines-at", "1,2 1,2"], "1,2")):
            with self.subTest(options):
                result = run(*options)
                self.assertEqual(result.returncode, 2, result.stderr)
                self.assertEqual(result.stdout, "")
                self.assertEqual(result.stderr.count("\n"), 1, result.stderr)
                self.assertIn(cause, result.stderr)

    def test_help_needs_no_display(self):
        result = run("--help")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("--mines-at", result.stdout)


if __name__ == "__main__":
    unittest.main(verbosity=2)
