// The player's hand: one tab stop, with the arrow keys moving along it.

import { face, sortedPlaces, spoken } from "./cards.js";
import { byId, fill, h } from "./dom.js";
import { recall } from "./storage.js";

function moveAlong(event) {
  const cards = [...byId("hand").children];
  const at = cards.indexOf(event.currentTarget);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  cards.at(to % cards.length).focus();
}

function takeTabStop(event) {
  for (const card of byId("hand").children) card.tabIndex = card === event.currentTarget ? 0 : -1;
}

/** `justDrew` marks the newest card, which the referee lists last. */
export function drawHand(turn, justDrew) {
  const { hand } = turn.view;
  const places = sortedPlaces(hand, recall("by_color"));
  const fresh = justDrew ? hand.length - 1 : null;
  const hittable = (place) => turn.legal({ type: "hit", card: hand[place] }).length > 0;
  const tabStop = turn.picked ?? places.find(hittable) ?? fresh ?? places[0];

  function cardButton(place) {
    const group = turn.groupOf(place);
    const mark = group >= 0 ? `group ${group + 1}` : hittable(place) ? "fits" : place === fresh && "new";
    return h(
      "button",
      {
        "data-key": `card-${place}`,
        "data-card": hand[place],
        "data-new": place === fresh,
        "aria-label": spoken(hand[place]) + (mark ? `, ${mark}` : ""),
        "aria-pressed": place === turn.picked || group >= 0,
        "aria-disabled": turn.step !== "play",
        tabindex: place === tabStop ? 0 : -1,
        onclick: () => turn.step === "play" && turn.pick(place),
        onkeydown: moveAlong,
        onfocus: takeTabStop,
      },
      face(hand[place]),
      mark && h("span.mark", {}, mark),
    );
  }
  fill("hand", places.map(cardButton));
}
