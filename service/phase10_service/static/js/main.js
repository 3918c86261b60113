// Ties the page together: a request goes out, the answer is drawn, a problem is explained.

import { drawActions, nextControl } from "./actions.js";
import { Problem } from "./api.js";
import { drawBoard } from "./board.js";
import { clearNotice, notify } from "./dialogs.js";
import { byId, fill, keepingFocus, say } from "./dom.js";
import { drawHand } from "./hand.js";
import { askHint } from "./hint.js";
import { animate } from "./motion.js";
import { drawOdds } from "./odds.js";
import { drawSheet, extendLog, showRoundEnd } from "./record.js";
import { prepareSetup, readSetup } from "./setup.js";
import { isLost, Sitting } from "./sitting.js";
import { whenAnotherTabChanges } from "./storage.js";
import { Turn } from "./turn.js";
import { capital, withNames } from "./words.js";

const EVENTS_KEPT = 100;
const patiently = {
  onWait: (problem, seconds) => notify(`${problem.message} Retrying in ${seconds} s…`),
};

let sitting = null;
let turn = null;
let events = [];
let busy = false;

function showScreen(id) {
  byId("setup").hidden = id !== "setup";
  byId("table").hidden = byId("new-game").hidden = byId("round").hidden = id !== "table";
  byId("back").hidden = !turn;
}

function redraw() {
  keepingFocus(
    () => {
      fill("hint");
      drawBoard(turn, events);
      drawHand(turn, turn.step === "play" && events.at(-1)?.type === "drew");
      drawActions(turn, { hint, newGame: () => attempt(showSetup) });
    },
    () => nextControl(turn),
  );
}

async function showTable(table, { announceRounds = true } = {}) {
  const { view } = table;
  const shown = new Turn(table, { redraw, send: (move) => attempt(() => play(shown, move)) });
  turn = shown;
  events = [...events, ...table.events].slice(-EVENTS_KEPT);
  showScreen("table");
  say("round", view.tie_break ? "Tie-break" : `Round ${view.round}`);
  redraw();
  animate(view, table.events);
  drawSheet(view);
  extendLog(view, table.events);
  drawOdds(shown, () => turn === shown);
  const ends = table.events.filter((event) => announceRounds && event.type === "round_ended");
  for (const ended of ends) await showRoundEnd(view, ended);
  nextControl(turn)?.focus({ preventScroll: true });
}

async function showSetup() {
  await prepareSetup(patiently);
  showScreen("setup");
  byId("setup").querySelector("input:checked").focus({ preventScroll: true });
}

async function sitAt(next) {
  const table = await next.look(0, patiently);
  clearNotice();
  [sitting, events] = [next, []];
  fill("log");
  await showTable(table, { announceRounds: false });
  scrollTo(0, 0);
}

async function play(shown, move) {
  // A question may have stayed open while another tab moved on.
  if (shown !== turn) return;
  const table = await sitting.move(move, patiently);
  clearNotice();
  await showTable(table);
}

/** Runs one task at a time, so that no two moves are made from the same token. */
async function attempt(task) {
  if (busy) return;
  busy = document.body.dataset.busy = true;
  clearNotice();
  const problem = await task().then(clearNotice, (error) => error);
  busy = document.body.dataset.busy = false;
  if (problem) await recover(problem, () => attempt(task));
  else await followOtherTabs();
}

/** A tab that played on from its own token would undo another's moves. */
async function followOtherTabs() {
  if (!byId("table").hidden && Sitting.stored()?.token !== sitting.token) await start();
}

async function recover(problem, retry) {
  if (!(problem instanceof Problem)) throw problem;
  const explaining = (text) => () => byId("notice").hasChildNodes() || notify(text);
  if (problem.code === "stale_token") {
    await attempt(async () => showTable(await sitting.look(turn.view.seq, patiently))).then(
      explaining("The table had moved on. This is how it stands now."),
    );
  } else if (isLost(problem)) {
    // The sealing key may come back, and a reload then resumes the game.
    if (problem.code !== "unknown_key") Sitting.forget();
    sitting = turn = null;
    await attempt(showSetup).then(explaining(`That game cannot be resumed. ${problem.message}`));
  } else {
    const isRefusal = problem.status < 500 && !problem.passing && problem.code !== "invalid_api_key";
    if (isRefusal && turn) notify(capital(withNames(turn.view, problem.message)));
    else notify(problem.message, retry);
  }
}

function hint() {
  const asked = turn;
  clearNotice();
  askHint(sitting, asked, () => turn === asked).catch((problem) => recover(problem, hint));
}

function start() {
  const stored = Sitting.stored();
  return attempt(stored ? () => sitAt(stored) : showSetup);
}

byId("setup").addEventListener("submit", (event) => {
  event.preventDefault();
  const { players, rules } = readSetup();
  attempt(async () => sitAt(await Sitting.open(players, rules, patiently)));
});
byId("new-game").addEventListener("click", () => attempt(showSetup));
byId("back").addEventListener("click", () => {
  showScreen("table");
  nextControl(turn)?.focus();
  followOtherTabs();
});
byId("table").addEventListener("keydown", (event) => event.key === "Escape" && turn.cancel());
whenAnotherTabChanges("sitting", followOtherTabs);
start();
