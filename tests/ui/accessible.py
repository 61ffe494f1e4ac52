"""Reads windows as a screen reader does, over a private AT-SPI bus.

It asks over D-Bus itself, because libatspi keeps answers in a cache and
stays with one bus for the life of the process.
"""

import contextlib
import re
import shutil
from typing import NamedTuple

from gi.repository import Gio, GLib

from desktop import PATIENCE, wait_for

REGISTRY = "org.a11y.atspi.Registry"
DAEMON = shutil.which("at-spi2-registryd", path=(
    "/usr/libexec:/usr/lib:/usr/lib/at-spi2-core"))
ACTIVE, FOCUSED, SENSITIVE, SHOWING = 1, 12, 24, 25  # of AtspiStateType


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self):
        return self.x + self.width // 2, self.y + self.height // 2

    def contains(self, other):
        return (0 <= other.x - self.x <= self.width - other.width
                and 0 <= other.y - self.y <= self.height - other.height)


class Accessible(NamedTuple):
    bus: Gio.DBusConnection
    owner: str
    path: str

    def call(self, interface, method, signature="()", *values):
        return self.bus.call_sync(
            self.owner, self.path, interface, method,
            GLib.Variant(signature, values), None, Gio.DBusCallFlags.NONE,
            PATIENCE * 1000, None).unpack()[0]

    @property
    def name(self):
        return self.call("org.freedesktop.DBus.Properties", "Get", "(ss)",
                         "org.a11y.atspi.Accessible", "Name")

    @property
    def role(self):
        return self.call("org.a11y.atspi.Accessible", "GetRoleName")

    @property
    def box(self):
        return Box(*self.call("org.a11y.atspi.Component", "GetExtents",
                              "(u)", 0))

    @property
    def children(self):
        return [Accessible(self.bus, *child) for child in
                self.call("org.a11y.atspi.Accessible", "GetChildren")]

    def has(self, state):
        states = self.call("org.a11y.atspi.Accessible", "GetState")
        return bool(states[state // 32] >> state % 32 & 1)

    def activate(self):
        self.call("org.a11y.atspi.Action", "DoAction", "(i)", 0)

    def showing(self):
        """Yield the descendants that are on the screen."""
        for child in self.children:
            if child.has(SHOWING):
                yield child
                yield from child.showing()


class Registry:
    """Programs that the desktop starts from now on can be found here."""

    def __init__(self, desktop):
        address = desktop.env["AT_SPI_BUS_ADDRESS"] = desktop.start_bus()
        flags = Gio.DBusConnectionFlags
        bus = Gio.DBusConnection.new_for_address_sync(
            address,
            flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)
        desktop.callback(bus.close_sync)
        self.broker = Accessible(bus, "org.freedesktop.DBus", "/")
        self.root = Accessible(bus, REGISTRY,
                               "/org/a11y/atspi/accessible/root")
        desktop.spawn(DAEMON)
        wait_for(lambda: self._ask("NameHasOwner", REGISTRY), "the registry")

    def listen(self):
        """Return a function that gives all that was announced since."""
        heard, bus = [], self.root.bus

        def hear(_bus, owner, path, _interface, _signal, _values):
            # The text is gone with its program, or after some seconds.
            with contextlib.suppress(GLib.Error):
                text = Accessible(bus, owner, path).name
                heard.extend(re.split(",?\n", text))

        bus.signal_subscribe(
            None, "org.a11y.atspi.Event.Object", "StateChanged", None,
            "showing/system", Gio.DBusSignalFlags.NONE, hear)
        bus.call_sync(
            REGISTRY, "/org/a11y/atspi/registry", "org.a11y.atspi.Registry",
            "RegisterEvent", GLib.Variant("(s)", ["object:state-changed"]),
            None, Gio.DBusCallFlags.NONE, PATIENCE * 1000, None)

        def read():
            while GLib.MainContext.default().iteration(False):
                pass
            return heard

        return read

    def _ask(self, method, name):
        return self.broker.call("org.freedesktop.DBus", method, "(s)", name)

    def application(self, pid):
        for app in self.root.children:
            if (self._ask("NameHasOwner", app.owner) and
                    self._ask("GetConnectionUnixProcessID", app.owner) == pid):
                return app
        return None
