"""Tab reaches every control of every window, and changes nothing."""

import re
import runpy
from pathlib import Path

from gi.repository import Gio, GLib

from accessible import ACTIVE, FOCUSED, SENSITIVE, SHOWING
from desktop import PATIENCE
from harness import LOST, WON, WindowTest, layout, main, parse_cell
from replay.test_replay import HEADER, LOSS, MINES
from stats.archive import BOARD, PLAYER, history, import_win

PLANTED = runpy.run_path(Path(__file__).parents[2] / "cli/planted.py")
CHECKED, FOCUSABLE, SELECTED = 4, 11, 23  # of AtspiStateType
CONTROLS = {"check box", "combo box", "link", "list box", "push button",
            "radio button", "slider", "spin button", "table", "text",
            "toggle button"}
# GTK leaves these to the window manager's keys.
TITLE_BUTTONS = {"Minimize", "Maximize", "Close"}
CLOCK = re.compile(r"\d+:\d\d")


def walk(node, above=()):
    """Yield each descendant on the screen, and the nodes that hold it."""
    for child in node.children:
        if child.has(SHOWING):
            yield child, (*above, node)
            yield from walk(child, (*above, node))


def stop_for(node, above):
    """Return what Tab must reach for this node to be usable, or None.

    Arrows move among cells and among radio buttons, so each set is one stop.
    A link has the focus through its label.
    """
    role = node.role
    if role not in CONTROLS and not (role in ("chart", "label")
                                     and node.has(FOCUSABLE)):
        return None
    if not node.has(SENSITIVE) or (node.name in TITLE_BUTTONS
                                   and not node.has(FOCUSABLE)):
        return None
    if role in ("link", "radio button") or parse_cell(node.name):
        return above[-1]
    return node


class Tab(WindowTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        root = cls.registry.root
        root.bus.call_sync(
            root.owner, "/org/a11y/atspi/registry", root.owner,
            "RegisterEvent", GLib.Variant("(s)", ["object:state-changed"]),
            None, Gio.DBusCallFlags.NONE, PATIENCE * 1000, None)

    def setUp(self):
        super().setUp()
        self.addCleanup(self.close_other_windows)

    def active(self):
        return self.wait(lambda: next(
            (window for window in self.app.children if window.has(ACTIVE)),
            None), "an active window")

    def close_other_windows(self):
        while self.process and (window := self.active()) != self.window:
            self.key("alt+F4")
            self.wait(lambda: self.active() != window, "it to close")

    def settled(self, read):
        """Return what read() gives twice running."""
        answers = [None]

        def agree():
            answers.append(read())
            return answers[-1] == answers[-2]

        self.wait(agree, "the window to rest")
        return answers[-1]

    def content(self, window):
        """A table's selection is only its cursor, so it does not count."""
        return [(name, node.has(CHECKED),
                 node.has(SELECTED) and node.role != "table cell")
                for node, _ in walk(window)
                if not CLOCK.fullmatch(name := node.name)]

    def follow_focus(self, last):
        """Return a function that gives the focused node and its ancestors.

        A combo box lends the focus to a button that only events tell of.
        """
        bus = self.app.bus

        def on_state(_, owner, path, interface, name, values):
            if values[1]:
                last.clear()
                last.add(self.app._replace(owner=owner, path=path))

        self.addCleanup(bus.signal_unsubscribe, bus.signal_subscribe(
            self.app.owner, "org.a11y.atspi.Event.Object", "StateChanged",
            None, "focused", Gio.DBusSignalFlags.NONE, on_state))

        def ancestry(node):
            while node != self.app:
                yield node
                node = node._replace(path=node.call(
                    "org.freedesktop.DBus.Properties", "Get", "(ss)",
                    "org.a11y.atspi.Accessible", "Parent")[1])

        def read():
            self.app.children  # the answer comes after all earlier events
            while GLib.MainContext.default().iteration(False):
                pass
            return {holder for node in last for holder in ancestry(node)}

        return read

    def check(self, at_least, unlisted=0):
        """Go round the active window both ways, and return what was met."""
        window = self.active()
        before = self.settled(lambda: self.content(window))
        nodes = list(walk(window))
        stops = {stop: f"{node.role} {node.name}" for node, above in nodes
                 if (stop := stop_for(node, above))}
        self.assertGreaterEqual(len(stops), at_least, stops.values())
        focused = self.follow_focus(
            {node for node, _ in nodes if node.has(FOCUSED)})

        for key in "Tab", "shift+Tab":
            reached = set()
            # Tab also stops at what is not listed, such as a table's headings.
            least = len(stops) + unlisted + 3
            for presses in range(1, 3 * least):
                self.key(key)
                reached |= self.settled(focused)
                self.assertEqual(self.content(window), before,
                                 f"{key} changes")
                if presses >= least and reached >= stops.keys():
                    break
            self.assertEqual([name for stop, name in stops.items()
                              if stop not in reached], [], f"{key} misses")
        return reached

    def open(self, how):
        """Press a key or call a function, and wait for another window."""
        before = self.active()
        self.key(how) if isinstance(how, str) else how()
        self.wait(lambda: self.active() != before, "another window")

    def choose(self, menu, item):
        def click():
            self.click_box(self.find(menu, "toggle button").box)
            self.click_box(self.find(item).box)

        self.open(click)
        self.desktop.xdotool("mousemove", 0, 0)

    def lose(self):
        self.launch(*BOARD)
        self.click(0, 0)
        self.click(2, 0)
        self.expect_status(LOST)
        self.find("Show Why")

    def win(self):
        self.launch(*BOARD)
        self.click(0, 0)
        self.click(4, 0)
        self.expect_status(WON)
        self.find("Watch Replay")
        self.find(re.compile(".*does not count.*"))

    def test_new_game(self):
        self.launch(*BOARD)
        self.check(5)

    def test_game_with_a_hint(self):
        self.launch(*BOARD)
        self.key("space", "h")
        self.find("Show Me")
        self.check(6)

    def test_lost_game(self):
        self.lose()
        self.check(6)

    def test_show_why_keeps_a_button_in_focus(self):
        def walk_through():
            self.wait(lambda: next(
                (node for node in self.window.showing()
                 if node.name == "Show Why"), None), "Show Why").call(
                     "org.a11y.atspi.Component", "GrabFocus")
            for button in "Show Why", "Safe Move", "Next", "Done":
                self.expect(self.focus, button)
                self.key("Return")
            self.expect(self.focus, "Show Why")

        self.launch(*layout("..... ..... *.*.."))
        self.click(0, 0)
        self.click(2, 2)
        walk_through()
        self.open("ctrl+e")
        game, self.window = self.window, self.active()
        self.addCleanup(setattr, self, "window", game)
        self.key("End", "Page_Up")
        walk_through()

    def test_figures_beside_the_board(self):
        self.launch(*BOARD)
        self.key("F9")
        self.find("Choose Figures")
        self.check(7)

    def test_guided_game(self):
        self.launch()
        self.find(re.compile("New to Minesweeper.*")).activate()
        self.find("Leave")
        self.check(5)

    def test_won_game(self):
        self.win()
        self.check(5)

    def test_custom_size(self):
        self.launch()
        self.choose(re.compile("Quick.*"), re.compile("Custom.*"))
        self.check(5)

    def test_preferences(self):
        self.launch(*BOARD)
        self.open("ctrl+comma")
        self.check(6)

    def test_how_to_play(self):
        self.launch(*BOARD)
        self.choose("Main Menu", "How to Play")
        self.check(0)

    def test_shortcuts(self):
        self.launch(*BOARD)
        self.choose("Main Menu", "Keyboard Shortcuts")
        # GTK does not list the buttons of the pages.
        self.assertIn("radio button",
                      [node.role for node in self.check(1, unlisted=3)])

    def test_about(self):
        self.launch(*BOARD)
        self.choose("Main Menu", "About Saper")
        self.check(2)

    def test_learn(self):
        self.launch(*BOARD)
        self.open("ctrl+l")
        self.find("Worked example")
        self.check(4)
        self.key("ctrl+n")
        self.find(re.compile("Open a cell that must be safe.*"))
        self.check(5)

    def test_arrows_choose_the_lesson_that_tab_leaves_alone(self):
        self.launch(*BOARD)
        self.open("ctrl+l")
        self.key("Tab", "Tab", "Down", "Down", "Down")
        self.expect(lambda: [node.name for node in self.active().showing()
                             if node.has(SELECTED)],
                    ["The 1-1 Pattern, 0 of 5 right"])
        self.find("Worked example")
        self.check(4)

    def test_replay(self):
        self.lose()
        self.open("ctrl+e")
        self.key("End")
        self.find("Play", "push button")
        self.check(6)

    def test_position(self):
        path = Path(self.home["HOME"], "position.mine")
        path.write_text("3x2x1\n1HH\nHHH\n")
        self.launch(path, status="Odds")
        self.find(re.compile("1, row 1, column 1"))
        self.check(8)

    def test_statistics_without_games(self):
        self.launch(*BOARD)
        self.open("ctrl+t")
        self.find("No Games Yet")
        self.check(2)

    def test_statistics(self):
        import_win(self.home, claimed=True)
        self.lose()
        self.launch(*BOARD)
        self.open("ctrl+t")
        self.find("Win rate")
        for page, sign, at_least in (
                ("Overview", "Win rate", 4), ("Records", "3BV 2 · .*", 10),
                ("Games", "Lost", 10), ("Losses", "Drill: .*", 4),
                ("Imported", "Won", 10)):
            with self.subTest(page):
                self.find(page, "radio button").activate()
                self.find(re.compile(sign))
                self.check(at_least)

    def test_coach(self):
        folder = Path(self.home["HOME"], "games")
        PLANTED["write_games"](folder, [900] * 40, wasted=1, player=PLAYER)
        history(self.home, "--import", folder)
        history(self.home, "--claim", PLAYER)
        self.launch(*layout(" ".join(PLANTED["ROWS"])))
        self.open("ctrl+t")
        self.find(re.compile("You have not played this board.*"))
        self.find("Coach", "radio button").activate()
        self.find("Drill: Wasted Clicks")
        self.check(6)

    def test_import(self):
        folder = Path(self.home["HOME"], "replays")
        folder.mkdir()
        (folder / "notes").write_text("")
        (folder / "game.saper").write_text(HEADER + "\n".join(
            ["layout", *MINES.split(), "moves", *LOSS, "end\n"]))
        self.launch(*BOARD)
        self.open("ctrl+t")
        self.find("No Games Yet")
        self.choose("History Menu", "Import Replays…")
        self.key("ctrl+l", "ctrl+a")
        self.desktop.xdotool("type", folder)
        accept = self.find(re.compile("Open|Select"), "push button")
        self.wait(lambda: accept.has(SENSITIVE), "the chooser")
        self.click_box(accept.box)
        self.find("Files that could not be read")
        self.expect(lambda: self.active().name, "Import Replays")
        self.check(2)
        self.open("Escape")
        self.find("Imported Games", "table")


if __name__ == "__main__":
    main()
