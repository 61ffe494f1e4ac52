// Times Saper's exact odds beside the probability engine of JSMinesweeper.
//
//   node tests/bench/bench-odds.js build/tests/bench/time-odds CHECKOUT FOLDER
//
// CHECKOUT is a copy of DavidNHill/JSMinesweeper, and FOLDER holds .mine files. Each side gets its
// best time on each position. Every doubt goes to the peer: its JIT and its cache of binomials are
// warm, and it is handed its lists of cells and the mines that single numbers prove, as it would
// be in the middle of a game. Saper's time starts from the bare position.

"use strict";

const { execFileSync } = require("child_process");
const fs = require("fs");
const path = require("path");
const vm = require("vm");

const PEER_FILES = [
  "Utility/PrimeSieve.js", "Utility/Binomial.js", "Utility/Compression.js", "client/Tile.js",
  "client/Board.js", "client/solver_main.js", "client/solver_probability_engine.js",
];
const WARM_UP_MS = 3000;
const MAX_RUNS = 20;
const MAX_MS_A_POSITION = 2000;
const TOLERANCE = 2e-8; // the peer keeps eight digits

// The peer is a set of scripts for a page, which share their top-level names. Its engine also
// looks for dead cells and isolated edges, which the odds do not need, so that is switched off.
function loadPeer(checkout) {
  const sources = PEER_FILES.map(
    (name) => fs.readFileSync(path.join(checkout, "Minesweeper", name), "utf8"));

  return vm.runInThisContext(`(function () {
    ${sources.join("\n")}
    const analysisMode = true;
    const binomialCache = new BinomialCache(5000, 500, new Binomial(65000, 500));
    for (const extra of ["getCandidateDeadLocations", "checkCandidateDeadLocations",
                         "checkEdgeIsIsolated"])
      ProbabilityEngine.prototype[extra] = () => false;
    return { Board, ProbabilityEngine, playStyle: PLAY_STYLE_FLAGS };
  })()`);
}

function markPlainMines(board) {
  const safe = new Set();

  for (let changed = true; changed;) {
    changed = false;
    for (const number of board.tiles.filter((tile) => !tile.isCovered())) {
      const hidden = board.getAdjacent(number)
        .filter((tile) => tile.isCovered() && !safe.has(tile));
      const unknown = hidden.filter((tile) => !tile.isSolverFoundBomb());

      if (hidden.length === number.getValue())
        unknown.forEach((tile) => tile.setFoundBomb());
      else if (hidden.length - unknown.length === number.getValue())
        unknown.forEach((tile) => safe.add(tile));
      else
        continue;
      changed ||= unknown.length > 0;
    }
  }
}

// Returns the position in `file`, with a function that runs the peer's engine on it.
function prepare(peer, file) {
  const [size, ...rows] = fs.readFileSync(file, "utf8").trim().split(/\s+/);
  const [width, height, mines] = size.split("x").map(Number);
  const board = new peer.Board(0, width, height, mines, 0, "safe");

  [...rows.join("")].forEach((symbol, cell) => {
    if (/\d/.test(symbol))
      board.getTile(cell).setValue(Number(symbol));
  });
  markPlainMines(board);

  const isUnknown = (tile) => tile.isCovered() && !tile.isSolverFoundBomb();
  const numbers = board.tiles.filter(
    (tile) => !tile.isCovered() && board.getAdjacent(tile).some(isUnknown));
  const edge = [...new Set(numbers.flatMap((tile) => board.getAdjacent(tile).filter(isUnknown)))];
  const unknown = board.tiles.filter(isUnknown);
  const minesLeft = mines - board.tiles.filter((tile) => tile.isSolverFoundBomb()).length;
  const options = { playStyle: peer.playStyle, verbose: false, fullProbability: true };

  function run() {
    const engine = new peer.ProbabilityEngine(board, numbers, edge, unknown.length, minesLeft,
                                              options);
    engine.process();
    return engine;
  }

  return { file, size, unknown, run };
}

// Returns both times in microseconds, once the odds are seen to agree.
function measure(timer, position) {
  const [ours, ...odds] = execFileSync(timer, [position.file], { encoding: "utf8" })
    .split("\n").map(Number);
  const end = performance.now() + MAX_MS_A_POSITION;
  let theirs = Infinity;
  let engine;

  for (let i = 0; i < MAX_RUNS && performance.now() < end; i++) {
    const start = performance.now();
    engine = position.run();
    theirs = Math.min(theirs, 1000 * (performance.now() - start));
  }

  for (const tile of position.unknown) {
    if (!(Math.abs(1 - engine.getProbability(tile) - odds[tile.index]) <= TOLERANCE))
      throw new Error(`${position.file}: the odds differ at ${tile.x},${tile.y}`);
  }
  return { ours, theirs };
}

function report(size, times) {
  const ours = times.map((time) => time.ours);
  const theirs = times.map((time) => time.theirs);
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  const compare = (title, a, b) => console.log(
    `  ${title}: Saper ${a.toFixed(1)} µs, peer ${b.toFixed(1)} µs, ratio ${(b / a).toFixed(1)}`);
  const least = times.reduce((a, b) => (a.theirs / a.ours < b.theirs / b.ours ? a : b));

  console.log(`${size}, positions: ${times.length}`);
  compare("average", mean(ours), mean(theirs));
  compare("slowest of each", Math.max(...ours), Math.max(...theirs));
  compare("least lead", least.ours, least.theirs);
}

function main(timer, checkout, folder) {
  const peer = loadPeer(checkout);
  const positions = fs.readdirSync(folder).filter((name) => name.endsWith(".mine")).sort()
    .map((name) => prepare(peer, path.join(folder, name)));

  for (const size of new Set(positions.map((position) => position.size))) {
    const group = positions.filter((position) => position.size === size);

    for (const end = performance.now() + WARM_UP_MS; performance.now() < end;)
      group.forEach((position) => position.run());
    report(size, group.map((position) => measure(timer, position)));
  }
}

if (process.argv.length === 5) {
  main(...process.argv.slice(2));
} else {
  console.error("Usage: node bench-odds.js TIME-ODDS CHECKOUT FOLDER");
  process.exitCode = 2;
}
