// Draws the eye to what an answer has changed.

const ARRIVAL = { opacity: [0, 1], transform: ["translateY(-1.2rem) scale(1.08)", "none"] };
const TIMING = { duration: 280, easing: "ease-out" };

/** The selectors of the elements that this event brought or changed. */
function touchedBy({ type, seat, melds = [] }, view) {
  if (type === "dealt") return ["#hand .card"];
  if (type === "drew" && seat === view.seat) return ["#hand [data-new] .card"];
  if (type === "discarded") return ['[data-key="discards"] .card'];
  return melds.map(({ id }) => `[data-key="meld-${id}"] .cards`);
}

export function animate(view, events) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const selectors = events.flatMap((event) => touchedBy(event, view)).join();
  if (!selectors) return;
  for (const element of document.querySelectorAll(selectors)) element.animate(ARRIVAL, TIMING);
}
