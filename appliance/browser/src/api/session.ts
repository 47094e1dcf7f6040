import { hearOtherTabs, tellOtherTabs } from "../state/otherTabs";
import { emptyTab, passTabOn, person } from "../state/preference";
import { address, navigate, returnPath } from "../state/router";
import { Store, useStore } from "../state/store";
import { notify } from "../ui/feedback/Toast";
import { t } from "../words/words";
import { call, requestSeconds, unauthorizedReplies } from "./call";
import { explain } from "./explain";
import type { ServerInfo } from "./operations.gen";

interface Session {
  /** What the server offers and who we are to it. Missing until it has first answered. */
  server?: ServerInfo;
  /** Why there is no server, or no guest identity. */
  problem?: string;
}

export const session = new Store<Session>({});

// Time for another tab, whose sign-in has ended our session, to receive the new cookie.
const OTHER_TABS_TURN_MS = 1000;

/** Where an account was when its session ended. Only that account is taken back there. */
let leftBehind: { userId: string; path: string } | undefined;

export const hasLostSession = () => leftBehind !== undefined;

const currentPath = () => address.value.pathname + address.value.search;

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
      problem: t("Rookhall needs a cookie to know which games are yours. Allow cookies and reload."),
    };
  } catch (error) {
    return { server, problem: explain(error) };
  }
}

function adopt(next: Session): void {
  const me = next.server?.me;
  if (leftBehind && me && me.role !== "guest") {
    const wouldShowIt = [currentPath(), returnPath()].includes(leftBehind.path);
    if (wouldShowIt && me.userId !== leftBehind.userId) navigate("/", { replace: true });
    leftBehind = undefined;
  }
  if (next.server?.requestSeconds) requestSeconds.set(next.server.requestSeconds);
  person.set(me?.userId ?? "");
  session.set(next);
}

/** Who we now are, after a change that this tab did not make. */
async function lookAgain(): Promise<ServerInfo> {
  const before = session.value.server?.me;
  let server = await call("server.info", {});
  if (before && !server.me) {
    await new Promise((done) => setTimeout(done, OTHER_TABS_TURN_MS));
    server = await call("server.info", {});
  }
  if (before && before.role !== "guest" && server.me?.userId !== before.userId)
    leftBehind = { userId: before.userId, path: currentPath() };
  return server;
}

/** Who we now are, after a change that this tab made. */
async function lookAfterChange(): Promise<ServerInfo> {
  const before = session.value.server?.me;
  const server = await call("server.info", {});
  if (before?.role === "guest" && server.me) passTabOn(before.userId, server.me.userId);
  return server;
}

async function identify(look: () => Promise<ServerInfo>): Promise<void> {
  try {
    const server = await look();
    adopt(server.me || !server.guests ? { server } : await becomeGuest(server));
  } catch (error) {
    if (!session.value.server) session.set({ problem: explain(error) });
  }
}

/** Asks the server who we are, since the session may have ended or another tab may have changed it. */
export function refreshSession(): Promise<void> {
  return inTurn(async () => {
    const before = session.value.server?.me;
    await identify(lookAgain);
    const after = session.value.server?.me;
    const isSignedOut = before && before.role !== "guest" && (!after || after.role === "guest");
    if (isSignedOut) notify(t("You have been signed out. Sign in again to get back to your games."));
  });
}

/** Runs a request that sets or clears the cookie, then takes on the identity that results. */
export function changeIdentity(request: () => Promise<unknown>): Promise<void> {
  return inTurn(async () => {
    await request();
    await identify(lookAfterChange);
  });
}

function clearAway(to: string): void {
  navigate(to, { replace: true });
  emptyTab();
}

/** Leaves nothing of this person's in any tab, for the next one. This tab goes to that page. */
export function makeWay(to: string): void {
  tellOtherTabs("leaving");
  clearAway(to);
}

export function startSession(firstAnswer: Promise<ServerInfo>): void {
  hearOtherTabs("leaving", () => refreshSession().then(() => clearAway("/")));
  unauthorizedReplies.subscribe(refreshSession);
  addEventListener("online", refreshSession);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) refreshSession();
  });
  inTurn(() => identify(() => firstAnswer));
}

/** For screens, which are shown only once the server has answered. */
export function useServer(): ServerInfo {
  const { server } = useStore(session);
  if (!server) throw new Error("a screen was shown before the server answered");
  return server;
}
