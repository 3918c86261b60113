// A seat at a sealed table: the token and the seat's key, and the requests that need them.

import { heavyRequest, request } from "./api.js";
import { recall, remember } from "./storage.js";

const LOST_CODES = ["invalid_token", "unknown_key", "invalid_seat_key", "table_expired"];

/** Whether this problem means that the table cannot be played on. */
export const isLost = (problem) => LOST_CODES.includes(problem.code);

export class Sitting {
  constructor(token, seatKey) {
    this.token = token;
    this.seatKey = seatKey;
  }

  static async open(players, rules, options) {
    const table = await request("v1/tables", { players, rules }, options);
    return new Sitting(table.token, table.seat_keys[0].key);
  }

  static stored() {
    const { token, key } = recall("sitting") ?? {};
    const usable = [token, key].every((text) => typeof text === "string" && /^[ -~]+$/.test(text));
    return usable ? new Sitting(token, key) : null;
  }

  static forget() {
    remember("sitting", null);
  }

  /** The table, with the events after `since`. A guarded table answers with its newest token. */
  look(since, options) {
    return this.#exchange("v1/tables/view", { since }, options);
  }

  move(move, options) {
    return this.#exchange("v1/tables/moves", { moves: [move] }, options);
  }

  hint(options) {
    const { token, seatKey } = this;
    return heavyRequest("v1/tables/hint", { token }, { ...options, seatKey });
  }

  async #exchange(path, fields, options) {
    const { token, seatKey } = this;
    const table = await request(path, { token, ...fields }, { ...options, seatKey });
    this.token = table.token;
    remember("sitting", { token: table.token, key: seatKey });
    return table;
  }
}
