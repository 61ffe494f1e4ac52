"""A libatspi client with its cache on, as a screen reader is.

For each line of input, it prints the children of the board's grid as JSON:
the name of each, and the index that it claims.
"""

import json
import sys

import gi
from gi.repository import GLib

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402


def find_grid(node):
    if node.get_name() == "Board":
        return node.get_child_at_index(0)
    return next((grid for i in range(node.get_child_count())
                 if (grid := find_grid(node.get_child_at_index(i)))), None)


def answer(*_):
    if not sys.stdin.readline():
        Atspi.event_quit()
        return False
    grid = find_grid(Atspi.get_desktop(0))
    cells = map(grid.get_child_at_index, range(grid.get_child_count()))
    print(json.dumps([cell and [cell.get_name(), cell.get_index_in_parent()]
                      for cell in cells]), flush=True)
    return True


if __name__ == "__main__":
    Atspi.init()
    listener = Atspi.EventListener.new(lambda event: None)
    listener.register("object:children-changed")
    listener.register("object:property-change")
    GLib.io_add_watch(0, GLib.PRIORITY_LOW, GLib.IO_IN | GLib.IO_HUP, answer)
    Atspi.event_main()
