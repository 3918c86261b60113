// The player's choices between two answers of the referee, and the moves that they lead to.
// `legal_moves` decides what is offered. Anything else is sent too, for the referee to explain.

import { smallCards } from "./cards.js";
import { choose } from "./dialogs.js";
import { h } from "./dom.js";
import { capital, counted, meldName, phaseText } from "./words.js";

export class Turn {
  /** The place in `view.hand` of the picked card. */
  picked = null;
  /** While the player lays down by hand: the places in each group, and the group being filled. */
  groups = null;
  filling = 0;

  constructor({ view, legal_moves: moves }, { send, redraw }) {
    Object.assign(this, { view, moves, send, redraw });
    this.player = view.players[view.seat];
    this.step = view.turn?.step;
  }

  get card() {
    return this.view.hand[this.picked];
  }

  /** The legal moves that have all these fields. */
  legal(fields) {
    const wanted = Object.entries(fields);
    return this.moves.filter((move) => wanted.every(([name, value]) => move[name] === value));
  }

  groupOf(place) {
    return this.groups?.findIndex((group) => group.includes(place)) ?? -1;
  }

  pick(place) {
    const group = this.groupOf(place);
    if (group >= 0) this.groups[group] = this.groups[group].filter((other) => other !== place);
    else if (this.groups) this.groups[this.filling].push(place);
    else this.picked = this.picked === place ? null : place;
    this.redraw();
  }

  fillGroup(index) {
    this.groups ??= this.view.rules.phases[this.player.phase - 1].groups.map(() => []);
    this.filling = index;
    this.picked = null;
    this.redraw();
  }

  cancel() {
    this.picked = this.groups = null;
    this.redraw();
  }

  play(move) {
    if (move) this.send(move);
  }

  async layDown() {
    if (this.groups) {
      const filled = this.groups.filter((group) => group.length > 0);
      const groups = filled.map((group) => ({ cards: group.map((at) => this.view.hand[at]) }));
      return this.play({ type: "lay_down", groups });
    }
    const label = ({ phase }) => `Phase ${phase}: ${phaseText(this.view, phase)}`;
    return this.#playOneOf({ type: "lay_down" }, "Which phase?", label);
  }

  /** Hits the picked card on this meld, or on whichever one the player then chooses. */
  hit(meldId) {
    const move = { type: "hit", card: this.card, ...(meldId !== undefined && { meld: meldId }) };
    return this.#playOneOf(move, "Hit where?", ({ meld: id, end }) => {
      const meld = this.view.melds[id];
      const name = capital(meldName(this.view, meld)) + (end ? `, ${end} end` : "");
      return [h("span", {}, name), smallCards(meld.cards)];
    });
  }

  discard() {
    return this.#playOneOf({ type: "discard", card: this.card }, "Skip whom?", ({ target }) => {
      const { name, hand_count: cards, laid_down: laid } = this.view.players[target];
      const facts = counted(cards, "card") + (laid ? ", has laid down" : "");
      return [h("span", {}, name), h("small", {}, facts)];
    });
  }

  takeSaved() {
    const any = { type: "draw", source: "saved" };
    if (this.legal(any).length === 0) return this.play({ ...any, card: this.view.saved[0] });
    return this.#playOneOf(any, "Take which card?", ({ card }) => smallCards([card]));
  }

  async #playOneOf(move, question, label) {
    const options = this.legal(move);
    this.play(options.length > 0 ? await choose(question, options, label) : move);
  }
}
