import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { refreshSession, session } from "../api/session";
import { GuestGamesOffer } from "../features/accounts/GuestGamesOffer";
import { usePupilNames } from "../features/accounts/names/pupils";
import { Notices } from "../features/lobby/notices/Notices";
import { address, navigate, withReturn } from "../state/router";
import { Store, useStore } from "../state/store";
import { Failure, Loading } from "../ui/feedback/states";
import { Toast } from "../ui/feedback/Toast";
import { useLoad } from "../ui/hooks/useLoad";
import { useRootClass } from "../ui/hooks/useRootClass";
import { t } from "../words/words";
import { Header } from "./Header";
import { isProjectorPath, screenAt } from "./screens/find";

const isFullScreen = new Store(false);
document.addEventListener("fullscreenchange", () => isFullScreen.set(document.fullscreenElement !== null));

export function App() {
  const { pathname } = useStore(address);
  const me = useStore(session).server?.me;
  const isForProjector = isProjectorPath(pathname);
  const isUnattended = useStore(isFullScreen) && isForProjector;
  useRootClass("unattended", isUnattended);
  usePupilNames(isForProjector);
  const main = useRef<HTMLElement>(null);
  const previousPath = useRef(pathname);
  // As part of the screen's key, this loads it again once a guest's games have come along.
  const [handovers, setHandovers] = useState(0);

  // What a page load would do: start at the top, and let a screen reader start at the new content.
  useLayoutEffect(() => {
    if (previousPath.current === pathname) return;
    previousPath.current = pathname;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [pathname]);

  return (
    <>
      <Header />
      <main ref={main} tabIndex={-1}>
        <CurrentScreen key={`${pathname} ${handovers}`} path={pathname} />
      </main>
      {me && !isUnattended && <Notices key={me.userId} userId={me.userId} />}
      {me && me.role !== "guest" && (
        <GuestGamesOffer key={`offer ${me.userId}`} me={me} onKept={() => setHandovers(handovers + 1)} />
      )}
      <Toast />
    </>
  );
}

function CurrentScreen({ path }: { path: string }) {
  const { server, problem } = useStore(session);
  const code = useLoad(() => screenAt(path), [path]);
  const screen = code.value;
  const [crash] = useErrorBoundary((error) => console.error(error));
  const mustSignIn = server && !server.me && screen && !screen.isPublic;

  useEffect(() => {
    if (mustSignIn) navigate(withReturn("/sign-in"), { replace: true });
  }, [mustSignIn]);

  // Browsers remember a failed import, and an upgraded server has new files: only a reload mends either.
  if (code.problem || crash) {
    const advice = t("This page did not load properly. Check your connection, then try again.");
    return <Failure problem={advice} retry={() => location.reload()} />;
  }
  if (!server && problem) return <Failure problem={problem} retry={refreshSession} />;
  if (!server || !screen || mustSignIn) return <Loading />;
  // The key makes sure that nothing loaded for one person is left on screen for the next.
  const identity = screen.isPublic ? undefined : server.me?.userId;
  return <screen.Screen key={identity} id={screen.id} />;
}
