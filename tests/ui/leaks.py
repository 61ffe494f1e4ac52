"""Reads LeakSanitizer's reports, and tells Saper's leaks from GTK's own.

GTK and GLib keep no frame pointers, so a quick run finds leaks but not their
callers. They are stripped too, so leaks.supp cannot name their functions. A
traced leak is Saper's if its code is among the nearest callers.
"""

import os
import re

TRACING = {"ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "")
           + ":fast_unwind_on_malloc=0:malloc_context_size=8"}
REPORT = re.compile(r"==\d+==ERROR: LeakSanitizer.*?SUMMARY[^\n]*", re.DOTALL)
LEAK = re.compile(r"Direct leak .*\n(?: +#.*\n)+")
OUR_FRAME = re.compile(r" in \w+ \S*src/\S*(saper-[\w-]+|main)\.c:")


def split_off(errors):
    """Return what else was printed, and the direct leaks."""
    return REPORT.sub("", errors), LEAK.findall(errors)


def of_saper(leaks):
    return [leak for leak in leaks if OUR_FRAME.search(leak)]
