"""Another program, with something to copy or to drag.

Usage: giver.py copy|drag FILE, with a pickled dict of targets. With "copy" it
owns the clipboard until it is stopped. With "drag" its window can be dragged
from, once. It prints a line when it is ready, and "accepted" when a target
would take the drag.
"""

import pickle
import sys

import gi

gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

with open(sys.argv[2], "rb") as file:
    FORMS = pickle.load(file)


def give(data):
    data.set(data.get_target(), 8, FORMS[data.get_target().name()])


def watch(context):
    if context.get_selected_action() != Gdk.DragAction.COPY:
        return GLib.SOURCE_CONTINUE
    print("accepted", flush=True)
    return GLib.SOURCE_REMOVE


window = Gtk.Window(type=Gtk.WindowType.POPUP)
if sys.argv[1] == "copy":
    window.realize()
    for name in FORMS:
        Gtk.selection_add_target(window, Gdk.SELECTION_CLIPBOARD,
                                 Gdk.Atom.intern(name, False), 0)
    window.connect("selection-get", lambda _, data, *rest: give(data))
    Gtk.selection_owner_set(window, Gdk.SELECTION_CLIPBOARD, Gdk.CURRENT_TIME)
    print("ready", flush=True)
else:
    window.set_default_size(40, 40)
    window.move(0, 0)
    window.drag_source_set(Gdk.ModifierType.BUTTON1_MASK,
                           [Gtk.TargetEntry.new(name, 0, 0) for name in FORMS],
                           Gdk.DragAction.COPY)
    window.connect("map-event", lambda *_: print("ready", flush=True))
    window.connect("drag-begin",
                   lambda _, drag: GLib.timeout_add(10, watch, drag))
    window.connect("drag-data-get", lambda _, drag, data, *rest: give(data))
    window.connect("drag-end", Gtk.main_quit)
    window.show()
Gtk.main()
