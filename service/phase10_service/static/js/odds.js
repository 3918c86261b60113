// The chart of the hand's chance to hold its phase, by draws.

import { heavyRequest, pause } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { counted } from "./words.js";

const DRAWS = 5;
// A quick player has moved on by then, and the referee is spared the question.
const SETTLE_SECONDS = 0.25;

function percent({ probability, method }) {
  const rounded = Math.round(probability * 100);
  if (rounded === 0 && probability > 0) return "<1%";
  if (rounded === 100 && probability < 1) return ">99%";
  return `${method === "exact" ? "" : "≈"}${rounded}%`;
}

function chart({ missing, within }, phase) {
  const bars = within.map((chance) =>
    h(
      "li",
      { "--share": chance.probability, "data-sampled": chance.method !== "exact" },
      h("b", {}, percent(chance)),
      h("span.bar"),
      h("small", {}, counted(chance.draws, "draw")),
    ),
  );
  const lead = `${counted(missing, "card")} short of phase ${phase}. Your chance of it within:`;
  return [h("p.quiet", {}, lead), h("ol.chart", {}, bars)];
}

/** The cards that this player knows are not in the deck. */
function seenCards(view) {
  const melded = view.melds.flatMap((meld) => meld.cards);
  const others = view.players.filter((_, seat) => seat !== view.seat);
  return [...view.discard_pile, ...melded, ...view.saved, ...others.flatMap((p) => p.picked_up)];
}

function reasonForNoChart(turn) {
  if (!turn.step) return "The game is over.";
  if (turn.player.laid_down) return "Your phase is down. Now get rid of your cards.";
  if (!turn.player.phase) return "The odds appear once you have a phase.";
  return null;
}

export async function drawOdds(turn, wanted) {
  const { view, player } = turn;
  function show(...content) {
    byId("odds").ariaBusy = false;
    fill("odds", content);
  }
  const note = (text) => show(h("p.quiet", {}, text));
  if (reasonForNoChart(turn)) return note(reasonForNoChart(turn));
  if (!byId("odds").querySelector(".chart")) note("Counting…");
  byId("odds").ariaBusy = true;
  await pause(SETTLE_SECONDS);
  const { hand, rules } = view;
  const question = { phase: player.phase, hand, seen: seenCards(view), draws: DRAWS, rules };
  try {
    const odds = await heavyRequest("v1/odds/hand", question, { wanted });
    if (odds?.missing === 0) note(`You hold phase ${player.phase}.`);
    else if (odds) show(chart(odds, player.phase));
  } catch (problem) {
    if (wanted()) note(`No odds for now. ${problem.message}`);
  }
}
