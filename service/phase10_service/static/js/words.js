// Phases, melds and events in words.

import { colorWord, numberWord, spoken } from "./cards.js";

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const nameOf = (view, seat) => (seat === view.seat ? "You" : view.players[seat].name);
export const phaseText = (view, number) => view.rules.phases[number - 1].text;

const objectName = (view, seat) => (seat === view.seat ? "you" : view.players[seat].name);
const owner = (view, seat) => (seat === view.seat ? "your" : `${view.players[seat].name}’s`);

/** What a meld stands for, which its Wilds may hide: "run 4–9", "set of 7s", "even red cards". */
export function meldText({ rules }, { cards, number, start, color, parity }) {
  const word = (value) => numberWord(value, rules);
  const hue = color && colorWord(color, rules);
  const parts = [parity, hue];
  if (start) parts.push(`run ${word(start)}–${word(start + cards.length - 1)}`);
  else if (number) parts.push(`set of ${word(number)}s`);
  else if (!hue || hue === color) parts.push("cards");
  return parts.filter(Boolean).join(" ");
}

export const meldName = (view, meld) => `${owner(view, meld.seat)} ${meldText(view, meld)}`;

export function winnersText(view) {
  const names = new Intl.ListFormat("en").format(view.winners.map((seat) => nameOf(view, seat)));
  if (view.winners.length > 1) return `${names} share the win`;
  return view.winners[0] === view.seat ? "You win!" : `${names} wins`;
}

/** The referee numbers seats and melds, and abbreviates cards. The page has names for them. */
export function withNames(view, reason) {
  const mentions = /\bseat (\d+)|\bmeld (\d+)|\b(?:[RBGY]\d+|(?:\d+|[AJQ])[HSCD])\b/g;
  return reason.replace(mentions, (card, seat, meld) => {
    if (seat) return objectName(view, Number(seat));
    return meld ? meldName(view, view.melds[meld]) : spoken(card);
  });
}

const DEEDS = {
  declared: (event) => `declared phase ${event.phase}`,
  drew({ source, card, private: secret }) {
    if (source === "discard") return `took the ${spoken(card)}`;
    const pile = source === "deck" ? "the deck" : "the save pile";
    return secret ? `drew the ${spoken(secret.card)} from ${pile}` : `drew from ${pile}`;
  },
  laid_down: (event) => `laid down phase ${event.phase}`,
  hit: (event, view) => `hit the ${spoken(event.card)} on ${meldName(view, event.melds[0])}`,
  discarded: ({ card, target }, view) =>
    target === undefined ? `discarded the ${spoken(card)}` : `skipped ${objectName(view, target)}`,
  saved: (event) => (event.private ? `saved the ${spoken(event.private.card)}` : "saved a card"),
  skipped: () => "lost a turn",
};

const NEWS = {
  dealt: (event) => `Round ${event.round} is dealt, and the ${spoken(event.card)} is turned up.`,
  reshuffled: () => "The discards are shuffled into a new deck.",
  round_ended: ({ went_out: seat }, view) =>
    seat === undefined ? "The round ended with nobody out." : `${nameOf(view, seat)} went out.`,
  game_ended: (_, view) => `Game over: ${winnersText(view)}`,
};

/** Events as lines `{seat?, text}`: one for each run of a player's deeds. Unknown types pass. */
export function story(view, events) {
  const lines = [];
  for (const event of events) {
    const deed = DEEDS[event.type]?.(event, view);
    const last = lines.at(-1);
    if (deed && last?.seat === event.seat) last.text += `, ${deed}`;
    else if (deed) lines.push({ seat: event.seat, text: deed });
    else if (NEWS[event.type]) lines.push({ text: NEWS[event.type](event, view) });
  }
  return lines;
}
