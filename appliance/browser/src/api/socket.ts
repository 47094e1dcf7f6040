import { notify } from "../ui/feedback/Toast";
import { t } from "../words/words";
import type { ClientMessage, ServerMessage } from "./operations.gen";
import { refreshSession, session } from "./session";

const PING_EVERY_MS = 2500;
const SILENCE_LIMIT_MS = 9000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
const SESSION_ENDED = 4401;
const TOO_MANY_SOCKETS = 4413;

export interface SocketListener {
  /** The socket is ready, for the first time or again. Messages may have been missed. */
  opened?(): void;
  closed?(): void;
  received(message: ServerMessage): void;
}

/** The page's one WebSocket. It is open while anything listens, and mends itself. */
class Socket {
  private readonly listeners = new Set<SocketListener>();
  private current?: WebSocket;
  private identity?: string;
  private failures = 0;
  private lastHeard = 0;
  private retryTimer?: number;
  private pingTimer?: number;
  private silenceTimer?: number;

  constructor() {
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.connect());
    document.addEventListener("visibilitychange", () => {
      // A phone that slept holds a socket which looks open and is dead.
      const isDoubtful = !this.isOpen || Date.now() - this.lastHeard > 1.5 * PING_EVERY_MS;
      if (!document.hidden && isDoubtful) this.connect();
    });
    session.subscribe(() => {
      // The server fixes a socket's identity when it opens.
      if (session.value.server?.me?.userId !== this.identity) this.connect();
    });
  }

  private get isOpen(): boolean {
    return this.current?.readyState === WebSocket.OPEN;
  }

  listen(listener: SocketListener): () => void {
    this.listeners.add(listener);
    if (this.isOpen) listener.opened?.();
    else if (!this.current) this.connect();
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.disconnect();
    };
  }

  /** Drops the message if the socket is down: listeners send what still matters when it opens. */
  send(message: ClientMessage): void {
    if (this.isOpen) this.current?.send(JSON.stringify(message));
  }

  private connect(): void {
    this.disconnect();
    if (this.listeners.size === 0) return;
    this.identity = session.value.server?.me?.userId;
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/socket`);
    this.current = socket;
    this.expectAnswerWithin(SILENCE_LIMIT_MS);
    let hasOpened = false;
    socket.onopen = () => {
      hasOpened = true;
      this.pingTimer = setInterval(() => this.ping(), PING_EVERY_MS);
      for (const listener of this.listeners) listener.opened?.();
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = (event) => {
      if (event.code === SESSION_ENDED) return this.retryAsWhoeverIsNext();
      // A browser hides the status of a refused upgrade, which may have been a 401.
      if (!hasOpened) refreshSession();
      if (event.code === TOO_MANY_SOCKETS)
        notify(t("Rookhall is open in too many tabs. Close some of them."));
      this.retryLater();
    };
  }

  private receive(message: ServerMessage): void {
    this.failures = 0;
    this.lastHeard = Date.now();
    this.stopExpecting();
    for (const listener of this.listeners) listener.received(message);
  }

  // Silence is timed from a ping, not from the last message, as a hidden tab may ping only once a minute.
  private ping(): void {
    this.send({ t: "ping" });
    this.expectAnswerWithin(SILENCE_LIMIT_MS - PING_EVERY_MS);
  }

  private expectAnswerWithin(milliseconds: number): void {
    this.silenceTimer ??= setTimeout(() => this.connect(), milliseconds);
  }

  private stopExpecting(): void {
    clearTimeout(this.silenceTimer);
    this.silenceTimer = undefined;
  }

  private retryLater(): void {
    this.disconnect();
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.failures, SLOWEST_RETRY_MS);
    this.failures += 1;
    // The jitter keeps a whole class from coming back in the same instant.
    this.retryTimer = setTimeout(() => this.connect(), delay * (0.5 + Math.random() / 2));
  }

  /** Until the server has said who we now are, the cookie would only be refused. */
  private async retryAsWhoeverIsNext(): Promise<void> {
    this.disconnect();
    await refreshSession();
    if (!this.current) this.retryLater();
  }

  private disconnect(): void {
    clearTimeout(this.retryTimer);
    clearInterval(this.pingTimer);
    this.stopExpecting();
    const socket = this.current;
    if (!socket) return;
    this.current = undefined;
    socket.onopen = null;
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
    for (const listener of this.listeners) listener.closed?.();
  }
}

export const socket = new Socket();
