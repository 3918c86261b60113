// Requests to the referee: errors, retries and the API key.

import { askForApiKey } from "./dialogs.js";
import { recall, remember } from "./storage.js";

const ATTEMPTS = 4;
const TIMEOUT_MS = 30_000;
// Past this, the player decides when to try again.
const LONGEST_WAIT_SECONDS = 10;
const PASSING_STATUSES = [429, 502, 503, 504];

/** An RFC 9457 problem document. It is `passing` if the same request may yet succeed. */
export class Problem extends Error {
  constructor(fields) {
    super(fields.detail);
    Object.assign(this, fields);
  }
}

export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

async function send(path, body, seatKey) {
  const headers = {};
  if (body) headers["Content-Type"] = "application/json";
  if (seatKey) headers.Authorization = `Bearer ${seatKey}`;
  if (recall("api_key")) headers["X-API-Key"] = recall("api_key");
  let response, answer;
  try {
    response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.ok) return await response.json();
    // A proxy's error page may be no JSON.
    answer = await response.json().catch(() => ({}));
  } catch {
    throw new Problem({ detail: "The referee cannot be reached.", passing: true });
  }
  throw new Problem({
    detail: `The referee answered with status ${response.status}.`,
    ...answer,
    passing: PASSING_STATUSES.includes(response.status),
    retryAfter: Number(response.headers.get("Retry-After")),
  });
}

/**
 * A POST if there is a body, and otherwise a GET. Any request may safely be sent twice: the same
 * token and moves get the same answer. Gives nothing once the answer is no longer `wanted()`.
 */
export async function request(path, body, { seatKey, onWait, wanted = () => true } = {}) {
  let failures = 0;
  while (wanted()) {
    try {
      const answer = await send(path, body, seatKey);
      return wanted() ? answer : undefined;
    } catch (problem) {
      if (problem.code === "invalid_api_key") {
        const key = await askForApiKey(Boolean(recall("api_key")));
        if (!key) throw problem;
        remember("api_key", key);
      } else if (problem.passing && ++failures < ATTEMPTS && !(problem.retryAfter > LONGEST_WAIT_SECONDS)) {
        const seconds = problem.retryAfter || failures;
        onWait?.(problem, seconds);
        await pause(seconds);
      } else {
        throw problem;
      }
    }
  }
}

let heavyQueue = Promise.resolve();

/** Hints and odds are costly, so they take turns. Moves never wait for them. */
export function heavyRequest(...parts) {
  const answer = heavyQueue.then(() => request(...parts));
  heavyQueue = answer.catch(() => {});
  return answer;
}
