// What to do next, in a sentence and as buttons.

import { smallCards, spoken } from "./cards.js";
import { byId, fill, h, say } from "./dom.js";
import { recall, remember } from "./storage.js";
import { phaseText, winnersText } from "./words.js";

function button(key, label, act, { primary = false, disabled = false, ...attributes } = {}) {
  // The second half of a double click would land on whichever button has taken this one's place.
  const onclick = (event) => event.detail < 2 && act();
  const selector = primary ? "button.primary" : "button";
  return h(selector, { "data-key": key, disabled, onclick, ...attributes }, label);
}

function declaring(turn) {
  const choices = turn.legal({ type: "declare" }).map((move) => {
    const label = [h("b", {}, `Phase ${move.phase}`), " ", phaseText(turn.view, move.phase)];
    return button(`declare-${move.phase}`, label, () => turn.play(move));
  });
  return ["Declare your phase for this round.", h("div.phases", {}, choices)];
}

function drawing(turn) {
  const [deck] = turn.legal({ source: "deck" });
  const [discard] = turn.legal({ source: "discard" });
  const [top] = turn.view.discard_pile;
  return [
    "Your turn: draw a card.",
    deck && button("draw", "Draw from deck", () => turn.play(deck), { primary: true }),
    discard && button("take", `Take the ${spoken(top)}`, () => turn.play(discard)),
    turn.legal({ source: "saved" }).length > 0 &&
      button("take-saved", "Take a saved card", () => turn.takeSaved()),
  ];
}

function fillGroup(turn, index) {
  turn.fillGroup(index);
  byId("hand").querySelector('[tabindex="0"]').focus();
}

function grouping(turn) {
  const needs = phaseText(turn.view, turn.player.phase).split(" + ");
  const trays = turn.groups.map((places, index) => {
    const label = [
      h("span", {}, `Group ${index + 1}: ${needs[index]}`),
      smallCards(places.map((place) => turn.view.hand[place])),
    ];
    const pressed = { "aria-pressed": index === turn.filling };
    return button(`group-${index}`, label, () => fillGroup(turn, index), pressed);
  });
  const isLast = turn.filling === trays.length - 1;
  const disabled = turn.groups.flat().length === 0;
  return [
    `Pick the cards for group ${turn.filling + 1}: ${needs[turn.filling]}.`,
    h("div.trays", {}, trays),
    !isLast && button("next", "Next group", () => fillGroup(turn, turn.filling + 1), { primary: true }),
    button("lay-chosen", "Lay down these", () => turn.layDown(), { primary: isLast, disabled }),
    button("cancel", "Cancel", () => turn.cancel()),
  ];
}

function playing(turn) {
  if (turn.groups) return grouping(turn);
  const { card, player } = turn;
  const can = (fields) => turn.legal(fields).length > 0;
  const [canLay, canHit] = [can({ type: "lay_down" }), can({ type: "hit", card })];
  let prompt = "Pick a card to discard.";
  if (canLay) prompt = "You hold your phase: lay it down!";
  if (can({ type: "hit" })) prompt = "Pick a card to hit or to discard.";
  return [
    prompt,
    canLay && button("lay", "Lay down", () => turn.layDown(), { primary: true }),
    player.laid_down && button("hit", "Hit", () => turn.hit(), { primary: canHit, disabled: !canHit }),
    button("discard", "Discard", () => turn.discard(), { primary: !canLay && !canHit, disabled: !card }),
    can({ type: "save" }) &&
      button("save", "Save", () => turn.play({ type: "save", card }), { disabled: !card }),
    !player.laid_down && player.phase && button("group", "Choose groups", () => fillGroup(turn, 0)),
  ];
}

const STEPS = { declare: declaring, draw: drawing, play: playing };

export function drawActions(turn, { hint, newGame }) {
  if (!turn.step) {
    say("prompt", `Game over: ${winnersText(turn.view)}`);
    fill("aids");
    return fill("actions", button("again", "Play again", newGame, { primary: true }));
  }
  const [prompt, ...buttons] = STEPS[turn.step](turn);
  const byColor = Boolean(recall("by_color"));
  const colorWord = turn.view.rules.notation === "standard" ? "suit" : "color";
  function sort() {
    remember("by_color", !byColor);
    turn.redraw();
  }
  say("prompt", prompt);
  fill("actions", buttons);
  const sorting = `Sort by ${byColor ? "number" : colorWord}`;
  fill(
    "aids",
    button("hint", "Hint", hint, { disabled: Boolean(turn.groups) }),
    h("button", { "data-key": "sort", "aria-label": sorting, title: sorting, onclick: sort }, "Sort"),
  );
}

/** Where the keyboard is best placed at this step. */
export function nextControl(turn) {
  const inHand = turn.step === "play" && (turn.groups || turn.legal({ type: "lay_down" }).length === 0);
  return document.querySelector(inHand ? '#hand [tabindex="0"]' : "#actions button");
}
