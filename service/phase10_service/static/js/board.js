// What lies on the table: each seat with its phase and melds, and the piles.

import { back, backs, face, smallCards, spoken } from "./cards.js";
import { fill, h } from "./dom.js";
import { capital, counted, meldName, meldText, phaseText, story } from "./words.js";

function meldButton(turn, meld) {
  const { view } = turn;
  const fits = turn.legal({ type: "hit", card: turn.card, meld: meld.id }).length > 0;
  const name = `${capital(meldName(view, meld))}: ${meld.cards.map(spoken).join(", ")}`;
  return h(
    "button.meld",
    {
      "data-key": `meld-${meld.id}`,
      "data-inviting": fits,
      "aria-label": fits ? `Hit here. ${name}` : name,
      disabled: !turn.card,
      onclick: () => turn.hit(meld.id),
    },
    smallCards(meld.cards),
    h("small", {}, meldText(view, meld)),
  );
}

function progress(view, player) {
  const steps = view.rules.sequence.map((number) => {
    const marks = { "data-done": player.completed.includes(number), "data-now": number === player.phase };
    return h("span", { title: phaseText(view, number), ...marks }, number);
  });
  const label = `Phases completed: ${player.completed.join(", ") || "none"}`;
  return h("div.progress", { role: "img", "aria-label": label }, steps);
}

function phaseLine(view, player) {
  if (player.phase) return [h("b", {}, `Phase ${player.phase}:`), " ", phaseText(view, player.phase)];
  return view.turn ? "No phase chosen yet" : `${counted(player.completed.length, "phase")} completed`;
}

/** The pile shows only one of them. */
const savedCards = ({ saved }) => saved.length > 1 && h("div.saved", {}, "Saved", smallCards(saved));

function seatPanel(turn, seat, lastDeed) {
  const { view } = turn;
  const player = view.players[seat];
  const facts = [
    counted(player.hand_count, "card"),
    player.saved_count > 0 && `${player.saved_count} saved`,
    counted(player.score, "point"),
  ];
  const melds = view.melds.filter((meld) => meld.seat === seat);
  return h(
    "article.seat",
    { "aria-label": player.name },
    h(
      "header",
      {},
      h("h2", {}, player.name),
      player.bot && h("span.tag", {}, player.bot),
      player.skip_pending && h("span.tag.warning", {}, "skipped"),
      h("span.facts", {}, facts.filter(Boolean).join(" · ")),
    ),
    h("p.phase", {}, phaseLine(view, player)),
    progress(view, player),
    seat === view.seat ? savedCards(view) : backs(player.hand_count),
    h("div.melds", {}, melds.map((meld) => meldButton(turn, meld))),
    lastDeed && h("p.deed", {}, `${capital(lastDeed)}.`),
  );
}

function pile(key, card, caption, attributes) {
  return h("button.pile", { "data-key": key, ...attributes }, card, h("small", {}, caption));
}

function piles(turn) {
  const { view } = turn;
  const [top] = view.discard_pile;
  const drawing = (move) => ({
    "data-inviting": turn.legal(move).length > 0,
    disabled: !view.turn,
    onclick: () => turn.play(move),
  });
  const discarding = { "data-inviting": true, onclick: () => turn.discard() };
  return [
    pile("deck", back(), `Deck · ${view.draw_count}`, {
      "aria-label": `Deck, ${counted(view.draw_count, "card")}`,
      ...drawing({ type: "draw", source: "deck" }),
    }),
    pile("discards", top ? face(top) : h("span.card.full.empty"), "Discards", {
      "aria-label": `Discards, ${top ? spoken(top) : "empty"}`,
      ...(turn.card ? discarding : drawing({ type: "draw", source: "discard" })),
    }),
    view.saved.length > 0 &&
      pile("saved", face(view.saved[0]), `Saved · ${view.saved.length}`, {
        "aria-label": `Saved: ${view.saved.map(spoken).join(", ")}`,
        "data-inviting": turn.legal({ source: "saved" }).length > 0,
        onclick: () => turn.takeSaved(),
      }),
  ];
}

/** `events` are the recent ones, from which each opponent's last turn is told. */
export function drawBoard(turn, events) {
  const { view } = turn;
  const dealt = events.findLastIndex((event) => event.type === "dealt");
  const lines = story(view, events.slice(dealt + 1));
  const opponents = [...view.players.keys()].filter((seat) => seat !== view.seat);
  const lastDeed = (seat) => lines.findLast((line) => line.seat === seat)?.text;
  fill("opponents", opponents.map((seat) => seatPanel(turn, seat, lastDeed(seat))));
  fill("piles", piles(turn));
  fill("own-seat", seatPanel(turn, view.seat));
}
