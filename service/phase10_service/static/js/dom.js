// Building elements. Strings become text nodes, so nothing that a player types is ever markup.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `h("p.quiet", { title }, ...children)`. An `on...` attribute is a listener. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.startsWith("aria-") && value !== undefined) element.setAttribute(name, value);
    else if (value || value === 0) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

export function fill(id, ...children) {
  byId(id).replaceChildren(...present(children));
}

/** A live region speaks whenever it is written to, so leave it be if nothing has changed. */
export function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Redraws, then focuses the element with the same `data-key` as before, or else `fallback()`. */
export function keepingFocus(redraw, fallback) {
  const key = document.activeElement?.dataset.key;
  redraw();
  if (!key) return;
  const successor = document.querySelector(`[data-key="${CSS.escape(key)}"]`) ?? fallback();
  successor?.focus({ preventScroll: true });
}
