// The form that chooses the rules and the opponents.

import { request } from "./api.js";
import { face } from "./cards.js";
import { byId, fill, h } from "./dom.js";
import { recall, remember } from "./storage.js";
import { capital } from "./words.js";

const BOT_NAMES = ["Otter", "Heron", "Lynx", "Magpie", "Badger"];
const LEVELS = ["easy", "normal", "expert"];
const FAN = ["R7", "B8", "W", "G10", "Y11"];

const levels = () => [...byId("bots").querySelectorAll("select")].map((select) => select.value);
const option = (value, selected) => h("option", { selected: value === selected }, value);

function drawBots(chosen) {
  const fields = BOT_NAMES.slice(0, Number(byId("count").value)).map((name, at) => {
    const options = LEVELS.map((level) => option(level, chosen[at] ?? "normal"));
    return h("label", {}, name, h("select", {}, options));
  });
  fill("bots", fields);
}

function drawOpponents(rules, chosen) {
  const counts = BOT_NAMES.slice(0, rules.max_players - 1).map((_, at) => at + 1);
  fill("count", counts.map((count) => option(count, Math.min(chosen.length, counts.length))));
  drawBots(chosen);
}

/** Fills the form from the referee's presets, with the last game's choices made again. */
export async function prepareSetup(options) {
  const { presets } = await request("v1/rules", undefined, options);
  const rules = await Promise.all(presets.map(({ name }) => request(`v1/rules/${name}`, undefined, options)));
  const last = { name: "", levels: ["normal", "normal"], ...recall("setup") };
  const current = Math.max(0, presets.findIndex(({ name }) => name === last.preset));
  const choices = presets.map(({ name, description }, at) => {
    const onchange = () => drawOpponents(rules[at], levels());
    return h(
      "label",
      {},
      h("input", { type: "radio", name: "preset", value: name, checked: at === current, onchange }),
      h("b", {}, capital(name.replaceAll("_", " "))),
      h("small", {}, description),
    );
  });
  fill("presets", choices);
  fill("fan", FAN.map((card) => face(card)));
  byId("name").value = last.name;
  byId("count").onchange = () => drawBots(levels());
  drawOpponents(rules[current], last.levels);
}

/** The form's choices, as `/v1/tables` takes them. */
export function readSetup() {
  const [name, preset] = [byId("name").value.trim(), byId("setup").elements.preset.value];
  remember("setup", { name, preset, levels: levels() });
  const bots = levels().map((bot, at) => ({ name: BOT_NAMES[at], bot }));
  return { players: [{ name: name || "You" }, ...bots], rules: { preset } };
}
