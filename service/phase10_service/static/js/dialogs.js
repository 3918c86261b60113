// Modal questions, and the notice at the top of the page.

import { fill, h } from "./dom.js";

/** Shows `content(answer)` until it calls `answer(value)`. Escape answers with nothing. */
export function ask(title, content) {
  return new Promise((resolve) => {
    const dialog = h("dialog.panel", { "aria-label": title, oncancel: () => answer() });
    function answer(value) {
      dialog.close();
      dialog.remove();
      resolve(value);
    }
    dialog.append(h("h2", {}, title), ...content(answer));
    dialog.addEventListener("close", () => answer());
    document.body.append(dialog);
    dialog.showModal();
  });
}

/** One of the options, asking only if there are several. */
export async function choose(title, options, label) {
  if (options.length < 2) return options[0];
  return ask(title, (answer) => [
    h(
      "div.choices",
      {},
      options.map((option) => h("button", { onclick: () => answer(option) }, label(option))),
      h("button.plain", { onclick: () => answer() }, "Cancel"),
    ),
  ]);
}

export function askForApiKey(refusedBefore) {
  const input = h("input", { type: "password", required: true, pattern: " *[!-~]+ *" });
  const reason = refusedBefore ? "That key was not accepted." : "This service needs an API key.";
  return ask("API key", (answer) => {
    function onsubmit(event) {
      event.preventDefault();
      answer(input.value.trim());
    }
    return [
      h("p.quiet", {}, `${reason} The key is kept in this browser.`),
      h("form", { onsubmit }, h("label", {}, "Key", input), h("button.primary", {}, "Continue")),
    ];
  });
}

export const clearNotice = () => fill("notice");

export function notify(text, retry) {
  const button = retry
    ? h("button", { onclick: retry }, "Try again")
    : h("button.plain", { onclick: clearNotice, "aria-label": "Dismiss" }, "×");
  fill("notice", h("p", {}, text), button);
}
