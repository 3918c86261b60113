// The referee's advice, with a button that follows it.

import { fill, h } from "./dom.js";
import { withNames } from "./words.js";

let pendingFor = null;

function show(turn, { move, reason }) {
  const { view, step } = turn;
  if (step === "play" && move.card && !turn.groups) turn.picked = view.hand.indexOf(move.card);
  turn.redraw();
  const follow = h("button", { "data-key": "follow", onclick: () => turn.play(move) }, "Do it");
  fill("hint", h("p", {}, withNames(view, reason)), follow);
  follow.focus({ preventScroll: true });
}

/** Play goes on meanwhile, so the answer or the problem counts only while it is `wanted()`. */
export async function askHint(sitting, turn, wanted) {
  if (pendingFor === turn) return;
  pendingFor = turn;
  fill("hint", h("p", {}, "Thinking…"));
  try {
    const hint = await sitting.hint({ wanted });
    if (hint) show(turn, hint);
  } catch (problem) {
    if (!wanted()) return;
    fill("hint");
    throw problem;
  } finally {
    if (pendingFor === turn) pendingFor = null;
  }
}
