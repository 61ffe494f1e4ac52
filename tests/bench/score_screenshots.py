"""Reads the pictures in a folder with saper-cli, and scores them by source.

The folder's index.tsv has the columns name, rows and, unless each picture is
NAME.png, file. A name begins with its source and a hyphen. The rows are of
digits, H and F, with spaces between them, or - for a picture with no board.
"""

import argparse
import csv
import json
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

NO_BOARD = "-"
REFUSED = 1
SYMBOLS = str.maketrans("#?", "HH")
COLUMNS = ["pictures", "right", "refused", "wrong size", "invented",
           "wrong, marked", "wrong, unmarked", "right, marked"]


def score(cli: str, path: Path, rows: str) -> tuple[Counter[str], str]:
    """Return the counts for one picture, and a line on what went wrong."""
    run = subprocess.run([cli, "info", "--json", path], capture_output=True,
                         text=True)
    if run.returncode == REFUSED:
        if rows == NO_BOARD:
            return Counter(["right"]), ""
        return Counter(["refused"]), run.stderr.strip().rpartition(": ")[2]
    run.check_returncode()

    reading = json.loads(run.stdout)
    read = [row.translate(SYMBOLS) for row in reading["rows"]]
    size = f"{len(read[0])}x{len(read)}"
    if rows == NO_BOARD:
        return Counter(["invented"]), f"a board of {size} where there is none"
    truth = rows.split()
    if size != (true_size := f"{len(truth[0])}x{len(truth)}"):
        return Counter(["wrong size"]), f"{size} for {true_size}"

    marked = {(x, y) for x, y in reading["doubtful"]}
    wrong = {(x, y) for y, row in enumerate(truth)
             for x, cell in enumerate(row) if read[y][x] != cell}
    mistakes = Counter(f"{truth[y][x]} as {read[y][x]}"
                       + ("" if (x, y) in marked else " unmarked")
                       for x, y in sorted(wrong))
    return Counter({
        "right": int(not wrong),
        "wrong, marked": len(wrong & marked),
        "wrong, unmarked": len(wrong - marked),
        "right, marked": len(marked - wrong),
    }), ", ".join(f"{n} of {what}" for what, n in mistakes.most_common())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of saper-cli")
    parser.add_argument("folder", type=Path)
    parser.add_argument("-k", default="", metavar="TEXT",
                        help="only the pictures with this in their names")
    args = parser.parse_args()

    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    with open(args.folder / "index.tsv", encoding="utf-8") as index:
        for entry in csv.DictReader(index, delimiter="\t"):
            name = entry["name"]
            path = args.folder / entry.get("file", f"{name}.png")
            if args.k not in name:
                continue
            if not path.exists():
                print(f"{name}: absent, so left out")
                continue
            counts, fault = score(args.cli, path, entry["rows"])
            if fault:
                print(f"{name}: {fault}", flush=True)
            counts["pictures"] = 1
            totals[name.partition("-")[0]] += counts
            if entry["rows"] != NO_BOARD:
                totals["all boards"] += counts

    print(f"\n{'':10}", *COLUMNS, sep=" | ")
    for source, counts in sorted(totals.items()):
        print(f"{source:10}", *(f"{counts[column]:{len(column)}}"
                                for column in COLUMNS), sep=" | ")
    print("The last three columns count cells; the others count pictures.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
