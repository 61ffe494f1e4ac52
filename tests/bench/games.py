"""Starts Saper and its peers, and finds its way around their windows."""

import contextlib
import os
import re
import shutil
import time
from pathlib import Path

from stopwatch import Hand, film, time_to_paint

BOARD_AREA = 30 * 16 * 16 * 16  # Expert in the smallest cells worth playing
EXPERT = (30, 16, 99)
LEFT, RIGHT, WHEEL_DOWN = 1, 3, 5

# Its default window shows only a part of Expert.
GNOME_MINES_SETTINGS = """[org/gnome/Mines]
xsize={0}
ysize={1}
nmines={2}
window-width={3}
window-height={4}
"""


class Game:
    """One painted window of one program."""

    def __init__(self, bench, program, board, options):
        self.desktop, self.hand = bench.desktop, bench.hand
        self.home = {**self.desktop.new_home(), "NO_AT_BRIDGE": "1"}
        self.hand.move(0, 0)
        command = [bench.programs[program],
                   *(options or self._prepare(program, board))]
        chooses = program == "gnome-mines" and board != EXPERT
        self.start = time_to_paint(self.desktop, lambda: self._spawn(command),
                                   BOARD_AREA, may_be_blank=chooses)
        if chooses:
            self.hand.keys("4")
            self.settle()
            time_to_paint(self.desktop, lambda: self.hand.keys("Alt_L", "p"),
                          BOARD_AREA)
            self.wait_until_idle()

        self.window = int(self.desktop.active_window())
        geometry = self.desktop.active_window("getwindowgeometry", "--shell")
        self.x, self.y, self.width, self.height = (
            int(re.search(rf"^{name}=(.*)", geometry, re.M)[1])
            for name in ("X", "Y", "WIDTH", "HEIGHT"))

    def _prepare(self, program, board):
        width, height, mines = board
        if program == "saper":
            return ["--size", f"{width}x{height}", "--mines", str(mines)]
        if program == "sgt-mines":
            return [f"{width}x{height}n{mines}"]
        path = Path(self.home["XDG_CONFIG_HOME"], "glib-2.0/settings/keyfile")
        path.parent.mkdir(parents=True)
        size = (1100, 620) if board == EXPERT else (1330, 700)
        path.write_text(GNOME_MINES_SETTINGS.format(*board, *size))
        return ["--big"] if board == EXPERT else []

    def _spawn(self, command):
        self.process = self.desktop.spawn(*command, env=self.home)

    def settle(self):
        film(self.desktop, lambda: None, 0)

    def point(self, across, down):
        """Move to a place given in shares of the window; return its box."""
        x = self.x + int(across * self.width)
        y = self.y + int(down * self.height)
        self.hand.move(x, y)
        return x - 12, y - 12, 24, 24

    def begin(self):
        self.point(0.45, 0.5)
        self.hand.click(LEFT)
        self.settle()

    def find_hidden_cell(self):
        """Point at a cell that each right click changes; return its box."""
        for step in range(60):
            box = self.point(0.1 + 0.011 * step, 0.3 + 0.05 * (step % 7))
            pictures = []
            for _ in range(4):
                time.sleep(0.1)
                pictures.append(self.desktop.picture(*box))
                self.hand.click(RIGHT)
            if all(a != b for a, b in zip(pictures, pictures[1:])):
                return box
        raise RuntimeError("no hidden cell was found")

    def lose(self):
        """Click so many cells of Expert that one is a mine."""
        for step in range(70):
            self.point(0.1 + 0.07 * (step % 10), 0.3 + 0.07 * (step // 10))
            self.hand.click(LEFT)
            time.sleep(0.01)
        self.wait_until_idle()

    def cpu_ms(self):
        total = 0
        for task in Path(f"/proc/{self.process.pid}/task").glob("*"):
            with contextlib.suppress(OSError):
                total += int((task / "schedstat").read_text().split()[0])
        return total / 1e6

    def wait_until_idle(self):
        before = None
        while before is None or self.cpu_ms() - before > 15:
            before = self.cpu_ms()
            time.sleep(0.3)

    def memory(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


class Bench:
    def __init__(self, desktop, saper):
        path = os.environ["PATH"] + ":/usr/games"
        self.desktop = desktop
        self.programs = {"saper": saper, **{
            peer: shutil.which(peer, path=path)
            for peer in ("gnome-mines", "sgt-mines")}}
        self.hand = Hand(desktop.env["DISPLAY"])
        desktop.callback(self.hand.close)

    @contextlib.contextmanager
    def game(self, program, board=EXPERT, options=None):
        game = Game(self, program, board, options)
        yield game
        game.process.kill()
        game.process.wait()
        game.settle()
