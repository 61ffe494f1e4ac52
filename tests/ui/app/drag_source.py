"""A window from which the URIs in the arguments can be dragged, once.

It prints where it is, and then "accepted" when a target would take them.
"""

import sys

import gi

gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402


def watch(context):
    if context.get_selected_action() != Gdk.DragAction.COPY:
        return GLib.SOURCE_CONTINUE
    print("accepted", flush=True)
    return GLib.SOURCE_REMOVE


window = Gtk.Window(type=Gtk.WindowType.POPUP)
window.set_default_size(40, 40)
window.move(0, 0)
window.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
window.drag_source_add_uri_targets()
window.connect("map-event", lambda *_: print(20, 20, flush=True))
window.connect("drag-begin", lambda _, drag: GLib.timeout_add(10, watch, drag))
window.connect("drag-data-get",
               lambda _, drag, data, *rest: data.set_uris(sys.argv[1:]))
window.connect("drag-end", Gtk.main_quit)
window.show()
Gtk.main()
