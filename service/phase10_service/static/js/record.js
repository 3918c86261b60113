// The record of the game: the log, the score sheet and the summary of a round.

import { smallCards, sortedPlaces } from "./cards.js";
import { ask } from "./dialogs.js";
import { byId, fill, h } from "./dom.js";
import { nameOf, story, winnersText } from "./words.js";

const LOG_LINES = 80;

const column = (text) => h("th", { scope: "col" }, text);
const row = (head, cells) => h("tr", {}, h("th", { scope: "row" }, head), cells);

/** Lines are only ever added, so that a screen reader speaks just the news. */
export function extendLog(view, events) {
  const log = byId("log");
  for (const { seat, text } of story(view, events)) {
    const deed = seat !== undefined && [h("b", {}, nameOf(view, seat)), ` ${text}.`];
    log.append(deed ? h("p", {}, deed) : h("p.news", {}, text));
  }
  while (log.children.length > LOG_LINES) log.firstChild.remove();
  log.scrollTop = log.scrollHeight;
}

function resultCell(result) {
  if (!result) return h("td", {}, "–");
  const label = `, laid down phase ${result.phase}`;
  const tick = ["✓", h("span", {}, result.phase)];
  const laid = result.laid_down && h("small.laid", { role: "img", "aria-label": label }, tick);
  return h("td", {}, result.points, laid);
}

export function drawSheet({ players, rounds }) {
  const lines = rounds.map(({ results, tie_break: tieBreak }, index) => {
    const cells = players.map((_, seat) => resultCell(results.find((r) => r.seat === seat)));
    return row(tieBreak ? "Tie" : index + 1, cells);
  });
  const head = h("tr", {}, column("Round"), players.map((player) => column(player.name)));
  const totals = row("Total", players.map((player) => h("td", {}, player.score)));
  fill("sheet", h("table", {}, h("thead", {}, head), h("tbody", {}, lines), h("tfoot", {}, totals)));
  byId("sheet").scrollTop = byId("sheet").scrollHeight;
}

/** One answer can end two rounds, and the view has only the newest total. */
function totalAfter(view, round, seat) {
  const later = view.rounds.slice(round).filter((played) => !played.tie_break);
  const results = later.flatMap((played) => played.results).filter((result) => result.seat === seat);
  return results.reduce((total, { points }) => total - points, view.players[seat].score);
}

function resultRow(view, ended, { seat, laid_down: laid, phase, points }) {
  const { cards } = ended.hands.find((hand) => hand.seat === seat);
  const outcome = laid ? h("small.laid", {}, `✓ made phase ${phase}`) : h("small", {}, "did not lay down");
  return row(
    [h("span", {}, view.players[seat].name), outcome],
    [
      h("td", {}, cards.length ? smallCards(sortedPlaces(cards).map((at) => cards[at])) : "none"),
      h("td", {}, ended.tie_break ? "–" : `+${points}`),
      h("td", {}, h("b", {}, totalAfter(view, ended.round, seat))),
    ],
  );
}

/** Shows a `round_ended` event until the player has read it. */
export function showRoundEnd(view, ended) {
  const isFinal = view.status === "over" && ended.round === view.round;
  const head = h("tr", {}, ["Player", "Cards left", "Points", "Total"].map(column));
  const lines = ended.results.map((result) => resultRow(view, ended, result));
  const tied = ended.round === view.rounds.length && view.tie_break?.map((seat) => nameOf(view, seat));
  const tie = tied && ` ${new Intl.ListFormat("en").format(tied)} are level, and play a tie-break.`;
  return ask(isFinal ? winnersText(view) : `Round ${ended.round} is over`, (answer) => [
    h("p.quiet", {}, story(view, [ended])[0].text, tie),
    h("table.results", {}, h("thead", {}, head), h("tbody", {}, lines)),
    h("button.primary", { onclick: () => answer() }, isFinal ? "See the table" : "Next round"),
  ]);
}
