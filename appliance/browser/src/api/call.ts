import { Store } from "../state/store";
import { loadWordsOf, say } from "../words/words";
import { DEFAULT_REQUEST_SECONDS, type ErrorReply, type Operations, routes } from "./operations.gen";

// A 401 sets these off, so their own must not, or they would never stop.
const IDENTIFYING: (keyof Operations)[] = ["server.info", "auth.guest"];

export type Request<Name extends keyof Operations> = Operations[Name]["request"];
export type Reply<Name extends keyof Operations> = Operations[Name]["response"];

/** A refusal by the server, in the reader's language, or (with the code UNREACHABLE) no answer from it. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly code: string,
    readonly status = 0,
    /** The field of the request that was at fault. */
    readonly field?: string,
    /** With VERSION_CONFLICT, the thing as it now is. */
    readonly fresh?: unknown,
  ) {
    super(message);
  }
}

/** Counts 401 replies, each of which may mean that the session has ended. */
export const unauthorizedReplies = new Store(0);

/** How long the server gives a request, before an operation's own extra time. Set from `server.info`. */
export const requestSeconds = new Store(DEFAULT_REQUEST_SECONDS);

// Time for the server's own refusal to arrive, which says more than giving up would.
const GRACE_SECONDS = 5;

const HEADER_FIELDS = { ifMatch: "If-Match", idempotencyKey: "Idempotency-Key" };

/** The address of an operation, and the fields of the request that are not part of it. */
export function locate<Name extends keyof Operations>(name: Name, request: Request<Name>, hasFile = false) {
  const { method, path } = routes[name];
  const fields = new Map(Object.entries(request).filter(([, value]) => value !== undefined));
  const take = (field: string) => {
    const value = String(fields.get(field));
    fields.delete(field);
    return value;
  };
  const filled = path.replace(/{(\w+)}/g, (_, field: string) => encodeURIComponent(take(field)));
  const headers: Record<string, string> = {};
  for (const [field, header] of Object.entries(HEADER_FIELDS)) {
    if (fields.has(field)) headers[header] = take(field);
  }
  if (method !== "GET" && !hasFile) {
    headers["Content-Type"] = "application/json";
    return { url: filled, headers, body: JSON.stringify(Object.fromEntries(fields)) };
  }
  const query = new URLSearchParams([...fields].map(([field, value]) => [field, String(value)])).toString();
  return { url: query ? `${filled}?${query}` : filled, headers };
}

/** Runs an operation whose reply is JSON or empty. Throws ApiError, and nothing else. `signal` hangs up. */
export async function call<Name extends keyof Operations>(
  name: Name,
  request: Request<Name>,
  file?: Blob,
  signal?: AbortSignal,
): Promise<Reply<Name>> {
  const { url, headers, body } = locate(name, request, file !== undefined);
  const { method, extraSeconds } = routes[name];
  const seconds = requestSeconds.value + extraSeconds + GRACE_SECONDS;
  const timeout = new AbortController();
  const timer = Number.isFinite(seconds) ? setTimeout(() => timeout.abort(), seconds * 1000) : undefined;
  signal?.addEventListener("abort", () => timeout.abort());
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(url, { method, headers, body: file ?? body, signal: timeout.signal });
    // A proxy whose server is down answers in HTML, which fails here like no answer at all.
    reply = response.status === 204 ? undefined : await readReply(response, name.split(".")[0]);
  } catch {
    throw unreachable();
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return reply as Reply<Name>;
  if (response.status === 401 && !IDENTIFYING.includes(name))
    unauthorizedReplies.set(unauthorizedReplies.value + 1);
  throw refusal(reply as ErrorReply, response.status);
}

/** For an operation that takes an `idempotencyKey`, which makes it safe to send again when the answer is lost. */
export function callOnce<Name extends keyof Operations>(name: Name, request: Request<Name>) {
  const idempotencyKey = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const send = () => call(name, { ...request, idempotencyKey });
  return send().catch((error: ApiError) => (error.code === "UNREACHABLE" ? send() : Promise.reject(error)));
}

/** Its messages can be shown at once. */
export async function readReply(response: Response, feature?: string) {
  const text = await response.text();
  const reply = JSON.parse(text);
  await loadWordsOf(text, feature);
  return reply;
}

/** `explain` has its words, which may not be loaded yet. */
export function unreachable(): ApiError {
  return new ApiError("", "UNREACHABLE");
}

export function refusal({ error, code, details, message, field }: ErrorReply, status: number): ApiError {
  return new ApiError(message ? say(message) : error, code, status, field, details);
}

export function hasCode(error: unknown, ...codes: string[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** Null in place of the refusal, where an address names something that is not there. */
export async function unlessMissing<T>(reply: Promise<T>): Promise<T | null> {
  try {
    return await reply;
  } catch (error) {
    if (hasCode(error, "NOT_FOUND", "GAME_NOT_FOUND", "INVALID_REQUEST")) return null;
    throw error;
  }
}
