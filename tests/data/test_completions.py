#!/usr/bin/env python3
"""Holds the shell completions to what the two programs' --help says."""

import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

COMPLETIONS = Path(__file__).resolve().parents[2] / "data/completions"
PROGRAMS = {Path(path).name: path for path in sys.argv[1:]}

# Calls the function as Readline does. What it leaves to Readline comes out as "-o default".
BASH_DRIVER = """source "$0"
compopt() { [[ $2 == nospace ]] || echo "$*"; }
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
_saper "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
printf '%s\\n' "${COMPREPLY[@]}"
"""
FILES, FOLDERS = {"-o default"}, {"-o dirnames"}


def output_of(*command):
    return subprocess.check_output(command, encoding="utf-8")


def help_of(program, *command):
    return output_of(PROGRAMS[program], *command, "--help")


def bash(*words):
    lines = output_of("bash", "-c", BASH_DRIVER, COMPLETIONS / "saper.bash", *words)
    return set(filter(None, lines.splitlines()))


def fish(*words):
    lines = output_of("fish", "--no-config", "-c", "source $argv[1]; complete -C $argv[2]",
                      COMPLETIONS / "saper.fish", " ".join(words))
    return {line.split("\t")[0] for line in lines.splitlines()}


def options_in(text):
    """Return (option, placeholder, description) for each option of a help text."""
    return re.findall(r"^  (?:-\w, )?(--[\w-]+)(?:=(.+?))?  +(.+)", text, re.MULTILINE)


COMMANDS = re.findall(r"^  (\w+)  ", help_of("saper-cli"), re.MULTILINE)
HELP = {line: help_of(*line) for line in [("saper",), *(("saper-cli", c) for c in COMMANDS)]}
OPTIONS = [(line, *option) for line, text in HELP.items() for option in options_in(text)]


class Completions(unittest.TestCase):
    def test_bash_commands(self):
        self.assertEqual(bash("saper-cli", ""), {*COMMANDS, "--help", "--version"})
        self.assertEqual(bash("./saper-cli", "au"), {"autoplay"})
        self.assertEqual(bash("saper-cli", "nonsense", "--"), set())

    def test_bash_options(self):
        for line, text in HELP.items():
            with self.subTest(line):
                self.assertEqual(bash(*line, "--"), {option + ("=" if value else "")
                                                     for option, value, _ in options_in(text)})

    def test_bash_values(self):
        for line, option, placeholder, description in OPTIONS:
            if not placeholder:
                continue
            if choices := re.search(r"(?:[\w-]+, )+[\w-]+ or [\w-]+$", description):
                expected = set(re.split(", | or ", choices[0]))
            elif "FILE" in placeholder:
                expected = FILES
            else:
                expected = FOLDERS if placeholder in ("DIR", "FOLDER") else set()
            with self.subTest(line, option=option):
                self.assertEqual(bash(*line, option, ""), expected)
                self.assertEqual(bash(*line, option, "="), expected)
        self.assertEqual(bash("saper", "--mode", "=", "no"), {"no-guess"})

    def test_bash_files(self):
        for line, text in HELP.items():
            with self.subTest(line):
                takes_files = not text.splitlines()[1].endswith("[OPTION…]")
                self.assertEqual(bash(*line, "") == FILES, takes_files)

    @unittest.skipUnless(shutil.which("fish"), "needs fish")
    def test_fish(self):
        self.assertEqual(fish("saper-cli", ""), set(COMMANDS))
        for line, text in HELP.items():
            with self.subTest(line):
                self.assertEqual({word for word in fish(*line, "--") if not word.endswith("=")},
                                 {option for option, *_ in options_in(text)})

    def test_zsh_names_every_command_and_option(self):
        script = (COMPLETIONS / "saper.zsh").read_text()
        self.assertEqual(re.findall(r"^ +'(\w+):", script, re.MULTILINE), COMMANDS)
        self.assertEqual(set(re.findall(r"--\w[\w-]*", script)), {row[1] for row in OPTIONS})


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1], verbosity=2)
