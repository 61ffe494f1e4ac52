"""Times a window from outside, by watching the pixels of the screen."""

import ctypes
import time
from collections import Counter

SAMPLE_STEP = 499  # a prime, so that the samples do not line up with a grid
QUIET = 0.5  # seconds without a change that end a picture
NEARLY_ALL = 0.9


class Hand:
    """Events from this process, so that no tool's start-up is timed."""

    def __init__(self, display):
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(display.encode()))
        if not self.display:
            raise RuntimeError(f"cannot open display {display}")

    def _fake(self, function, *values):
        function(self.display, *values, ctypes.c_ulong(0))
        self.x11.XFlush(self.display)

    def move(self, x, y):
        self._fake(self.xtest.XTestFakeMotionEvent, 0, x, y)

    def button(self, number, down):
        self._fake(self.xtest.XTestFakeButtonEvent, number, down)

    def click(self, number):
        self.button(number, True)
        self.button(number, False)

    def keys(self, *names):
        """Press the keys together."""
        codes = [self.x11.XKeysymToKeycode(
            self.display, self.x11.XStringToKeysym(name.encode())) & 0xff
            for name in names]
        for code in codes:
            self._fake(self.xtest.XTestFakeKeyEvent, code, True)
        for code in reversed(codes):
            self._fake(self.xtest.XTestFakeKeyEvent, code, False)

    def resize(self, window, width, height):
        self.x11.XResizeWindow(self.display, ctypes.c_ulong(window),
                               width, height)
        self.x11.XFlush(self.display)

    def forget_visuals(self):
        """Drop what the first GTK program on a display leaves for the rest."""
        self.x11.XDeleteProperty(
            self.display,
            ctypes.c_ulong(self.x11.XDefaultRootWindow(self.display)),
            ctypes.c_ulong(self.x11.XInternAtom(
                self.display, b"GDK_VISUALS", False)))
        self.x11.XSync(self.display, False)

    def close(self):
        self.x11.XCloseDisplay(self.display)


def sample(desktop):
    return desktop.pixels[::SAMPLE_STEP].tolist()


def differences(one, other):
    return sum(a != b for a, b in zip(one, other))


def film(desktop, act, least):
    """Call act(), and list (seconds, samples) for each change of the screen.

    The film ends when at least `least` samples have changed and the screen
    has come to rest.
    """
    frames = [(0.0, sample(desktop))]
    start = time.perf_counter()
    act()
    while True:
        samples = sample(desktop)
        now = time.perf_counter() - start
        if samples != frames[-1][1]:
            frames.append((now, samples))
        elif (now - frames[-1][0] > QUIET
              and differences(frames[0][1], samples) >= least):
            return frames
        if now > 30:
            raise TimeoutError("the screen did not change and come to rest")
        time.sleep(0.0001)


def is_blank(before, after):
    """Tell whether what appeared is nearly all of one colour."""
    colours = Counter(b for a, b in zip(before, after) if a != b)
    return max(colours.values()) > NEARLY_ALL * sum(colours.values())


def time_to_paint(desktop, act, area, may_be_blank=False):
    """Return the milliseconds from act() to the picture that it leads to.

    That picture must differ in `area` pixels. A frame counts only if it is
    already nearly all like the last one, which an empty window is not.
    """
    frames = film(desktop, act, area // SAMPLE_STEP)
    last = frames[-1][1]
    if not may_be_blank and is_blank(frames[0][1], last):
        raise RuntimeError("the window came to rest without a board")
    allowed = differences(frames[0][1], last) * (1 - NEARLY_ALL)
    return 1000 * next(seconds for seconds, samples in frames
                       if differences(samples, last) <= allowed)


def time_to_change(desktop, act, box, patience=1.0):
    """Return the milliseconds from act() to any change in the box, or None."""
    before = desktop.picture(*box)
    start = time.perf_counter()
    act()
    while (now := time.perf_counter() - start) < patience:
        if desktop.picture(*box) != before:
            return 1000 * (time.perf_counter() - start)
        time.sleep(0.00002 if now < 0.01 else 0.0002)
    return None
