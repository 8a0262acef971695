// Requests to the public HTTP API.

const TIMEOUT_MS = 10_000;
const MOST_TRIPS = 40;

let token = "";
let whenRejected = () => {};
const reading = new Map();

/** A refusal, with the fields of its reply, or DISCONNECTED if no reply came. */
export class Failure extends Error {
  constructor(reply) {
    super(reply.message);
    this.result = reply.result;
    this.reply = reply;
  }
}

export function authorize(newToken, onRejected = () => {}) {
  token = newToken;
  whenRejected = onRejected;
  reading.clear();
}

/** Leaves out what is absent or blank. */
export function queryOf(fields) {
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => (value ?? "") !== "")).toString();
}

async function send(path, options, decode = (response) => response.json()) {
  const sentWith = token;
  let reply;
  try {
    const response = await fetch(`v1/${path}`, { ...options, headers: { Authorization: `Bearer ${token}` } });
    if (response.ok) return await decode(response);
    reply = await response.json();
  } catch {
    throw new Failure({ result: "DISCONNECTED" });
  }
  const failure = new Failure(reply);
  if (failure.result === "UNAUTHENTICATED" && sentWith === token) whenRejected(failure);
  throw failure;
}

/** Parts of a page that ask the same at the same time share one request. */
export function read(op, fields = {}) {
  const path = `${op}?${queryOf(fields)}`;
  if (!reading.has(path)) {
    reading.set(
      path,
      send(path, { signal: AbortSignal.timeout(TIMEOUT_MS) }).finally(() => reading.delete(path)),
    );
  }
  return reading.get(path);
}

/** Fills one page of a list. The engine looks at a bounded part of a table in each trip, and may find nothing there. */
export async function readPage(op, list, fields, limit, cursor) {
  const page = { rows: [], cursor, trips: 0 };
  do {
    page.reply = await read(op, { ...fields, limit: limit - page.rows.length, cursor: page.cursor });
    page.rows.push(...(page.reply[list] ?? []));
    page.cursor = page.reply.cursor;
  } while (++page.trips < MOST_TRIPS && page.cursor !== undefined && page.rows.length < limit);
  return page;
}

/** A read that may take minutes. */
export function readPatiently(op, fields) {
  return send(`${op}?${queryOf(fields)}`, {});
}

export function download(op, fields) {
  return send(`${op}?${queryOf(fields)}`, {}, (response) => response.blob());
}

export function upload(op, fields, file) {
  const sent = send(`${op}?${queryOf(fields)}`, { method: "POST", body: file });
  return fields["dry-run"] ? sent : outcomeOf(sent);
}

export function write(op, fields) {
  return outcomeOf(send(op, { method: "POST", body: JSON.stringify(fields), signal: AbortSignal.timeout(TIMEOUT_MS) }));
}

async function outcomeOf(sentWrite) {
  try {
    return await sentWrite;
  } catch (failure) {
    throw failure.result === "DISCONNECTED" ? new Failure({ result: "OUTCOME_UNKNOWN" }) : failure;
  } finally {
    // A read that left before the write must not answer one that is asked after it.
    reading.clear();
  }
}

/** Makes a retry take effect once. randomUUID is missing on plain HTTP beyond loopback. */
export function newKey() {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return `console-${Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("")}`;
}
