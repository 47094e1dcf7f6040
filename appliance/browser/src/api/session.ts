import { Store, useStore } from "../state/store";
import { notify } from "../ui/Toast";
import { call, unauthorizedReplies } from "./call";
import { explain } from "./explain";
import type { ServerInfo } from "./operations.gen";

interface Session {
  /** What the server offers and who we are to it. Missing until it has first answered. */
  server?: ServerInfo;
  /** Why there is no server, or no guest identity. */
  problem?: string;
}

export const session = new Store<Session>({});

// Look-ups and changes of identity take turns, so that a slow look-up cannot put a guest's cookie over a sign-in.
let lastTurn: Promise<unknown> = Promise.resolve();

function inTurn(work: () => Promise<void>): Promise<void> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => undefined);
  return turn;
}

async function becomeGuest(server: ServerInfo): Promise<Session> {
  try {
    await call("auth.guest", {});
    const asGuest = await call("server.info", {});
    if (asGuest.me) return { server: asGuest };
    return {
      server,
      problem: "Rookhall needs a cookie to know which games are yours. Allow cookies and reload.",
    };
  } catch (error) {
    return { server, problem: explain(error) };
  }
}

async function identify(): Promise<void> {
  try {
    const server = await call("server.info", {});
    session.set(server.me || !server.guests ? { server } : await becomeGuest(server));
  } catch (error) {
    if (!session.value.server) session.set({ problem: explain(error) });
  }
}

/** Asks the server who we are, since the session may have ended or another tab may have changed it. */
export function refreshSession(): Promise<void> {
  return inTurn(async () => {
    const before = session.value.server?.me;
    await identify();
    const after = session.value.server?.me;
    const isSignedOut = before && before.role !== "guest" && (!after || after.role === "guest");
    if (isSignedOut) notify("You have been signed out. Sign in again to get back to your games.");
  });
}

/** Runs a request that sets or clears the cookie, then takes on the identity that results. */
export function changeIdentity(request: () => Promise<unknown>): Promise<void> {
  return inTurn(async () => {
    await request();
    await identify();
  });
}

export function startSession(): void {
  unauthorizedReplies.subscribe(refreshSession);
  addEventListener("online", refreshSession);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) refreshSession();
  });
  refreshSession();
}

/** For screens, which are shown only once the server has answered. */
export function useServer(): ServerInfo {
  const { server } = useStore(session);
  if (!server) throw new Error("a screen was shown before the server answered");
  return server;
}
