"""A private desktop: its own X server, buses, window manager and home."""

import contextlib
import mmap
import os
import shutil
import struct
import subprocess
import tempfile
import time
from pathlib import Path

# Seconds; only a failure ever waits this long.
PATIENCE = int(os.environ.get("SAPER_PATIENCE", 30))
INHERITED = ("PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "G_SLICE")
LEAKS = Path(__file__).resolve().with_name("leaks.supp")

# With no service directory, the bus can start nothing of the user's.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={}</listen>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""

OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
</openbox_config>"""

GTK_SETTINGS = """[Settings]
gtk-enable-animations=false
gtk-cursor-blink=false
"""


def wait_for(read, what):
    """Return the first true value of read()."""
    deadline = time.monotonic() + PATIENCE
    while not (value := read()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.005)
    return value


def missing_programs(*others):
    return [name for name in ("Xvfb", "dbus-daemon", "openbox", "xdotool",
                              *others) if not shutil.which(name)]


def stop(process):
    process.terminate()
    try:
        process.wait(PATIENCE)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Desktop(contextlib.ExitStack):
    """Everything started here ends when the desktop is closed."""

    def __init__(self, width=1366, height=768):
        super().__init__()
        self.width, self.height = width, height
        try:
            self._start()
        except BaseException:
            self.close()
            raise

    def _start(self):
        self.folder = Path(self.enter_context(
            tempfile.TemporaryDirectory(prefix="saper-")))
        self.env = {k: os.environ[k] for k in INHERITED if k in os.environ}
        self.env.update(self.new_home(), LC_ALL="C.UTF-8", GDK_BACKEND="x11",
                        GSETTINGS_BACKEND="keyfile", GIO_USE_VFS="local",
                        GIO_USE_VOLUME_MONITOR="unix",
                        LSAN_OPTIONS=f'suppressions="{LEAKS}"'
                                     ":print_suppressions=0:exitcode=0",
                        XDG_RUNTIME_DIR=str(self.folder),
                        XDG_CACHE_HOME=str(self.folder / "cache"))
        self.env["DISPLAY"] = ":" + self._serve(
            "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
            "-nocursor", "-fbdir", self.folder,
            "-screen", "0", f"{self.width}x{self.height}x24")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self.start_bus()

        config, ready = self.folder / "openbox.xml", self.folder / "ready"
        config.write_text(OPENBOX_CONFIG)
        self.spawn("openbox", "--sm-disable", "--config-file", config,
                   "--startup", f"touch {ready}")
        wait_for(ready.exists, "the window manager")

        # The screen is an XWD file: a header, a colour map, then the pixels.
        with open(self.folder / "Xvfb_screen0", "rb") as file:
            screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack_from(">25I", screen)
        start = header[0] + 12 * header[19]
        self.pixels = memoryview(screen)[
            start:start + 4 * self.width * self.height].cast("I")

    def _serve(self, *command):
        """Start a server, and return the address that it prints."""
        output = self.enter_context(
            self.spawn(*command, stdout=subprocess.PIPE).stdout)
        address = output.readline().decode().strip()
        if not address:
            raise RuntimeError(f"{command[0]} did not start")
        return address

    def start_bus(self):
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(self.folder))
        return self._serve("dbus-daemon", "--nofork", "--print-address",
                           f"--config-file={config}")

    def new_home(self):
        """Return the environment of a user who has never played."""
        home = Path(tempfile.mkdtemp(prefix="home-", dir=self.folder))
        (home / "config/gtk-3.0").mkdir(parents=True)
        (home / "config/gtk-3.0/settings.ini").write_text(GTK_SETTINGS)
        return {"HOME": str(home), "XDG_CONFIG_HOME": str(home / "config"),
                "XDG_DATA_HOME": str(home / "data"),
                "XDG_STATE_HOME": str(home / "state")}

    def locale(self, name):
        """Compile a locale such as pl_PL, and return its environment."""
        full = f"{name}.UTF-8"
        subprocess.run(["localedef", "-i", name, "-f", "UTF-8",
                        self.folder / full], check=True)
        return {"LOCPATH": str(self.folder), "LC_ALL": full}

    def spawn(self, *command, env=None, stdout=subprocess.DEVNULL,
              stderr=subprocess.DEVNULL, stdin=subprocess.DEVNULL):
        process = subprocess.Popen(
            command, env={**self.env, **(env or {})}, cwd=self.folder,
            stdin=stdin, stdout=stdout, stderr=stderr)
        self.callback(stop, process)
        return process

    def xdotool(self, *words):
        return subprocess.run(
            ["xdotool", *map(str, words)], env=self.env, text=True,
            stdout=subprocess.PIPE, check=True, timeout=PATIENCE).stdout

    def active_window(self, *query):
        """Ask about the window that has the keyboard; None if none has."""
        answer = subprocess.run(
            ["xdotool", "getactivewindow", *query], env=self.env, text=True,
            capture_output=True, timeout=PATIENCE)
        return answer.stdout.strip() if answer.returncode == 0 else None

    def picture(self, x, y, width, height):
        starts = (row * self.width + x for row in range(y, y + height))
        return b"".join(self.pixels[i:i + width].tobytes() for i in starts)

    def screenshot(self, path):
        """Save the screen, in the format that the path's ending names."""
        subprocess.run(["convert", f"xwd:{self.folder}/Xvfb_screen0", path],
                       check=True)
