import { useState } from "preact/hooks";
import type { Profile } from "../api/operations.gen";
import { session } from "../api/session";
import { useStore } from "../state/store";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { NotYouDialog } from "./NotYouDialog";
import { address, withReturn } from "./router";

interface Place {
  path: string;
  label: string;
  icon: IconName;
  isFor?: (me: Profile) => boolean;
}

const PLACES: Place[] = [
  { path: "/", label: "Play", icon: "play" },
  { path: "/games", label: "My games", icon: "grid" },
  { path: "/wall", label: "Watch", icon: "screen" },
  { path: "/leaderboards", label: "Leaderboards", icon: "cup" },
  { path: "/classes", label: "Classes", icon: "people", isFor: ({ role }) => role !== "guest" },
  { path: "/admin", label: "Admin", icon: "sliders", isFor: ({ role }) => role === "admin" },
];

export function Header() {
  const { server } = useStore(session);
  const me = server?.me;
  return (
    <header class="header">
      <a class="brand" href="/" aria-label="Rookhall home">
        <span class="brand-mark">
          <Icon name="rook" />
        </span>
        <span class="brand-name">Rookhall</span>
      </a>
      {me && <Navigation places={PLACES.filter(({ isFor }) => isFor?.(me) ?? true)} />}
      <div class="identity">
        {me && <Identity key={me.userId} me={me} />}
        {server && !me && <a href={withReturn("/sign-in")}>Sign in</a>}
      </div>
    </header>
  );
}

/** A row of links where there is room, and one button where there is not. */
function Navigation({ places }: { places: Place[] }) {
  const { pathname } = useStore(address);
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const current = (path: string) =>
    pathname === path || pathname.startsWith(`${path}/`) ? "page" : undefined;
  return (
    <nav aria-label="Main">
      <div class="places">
        {places.map(({ path, label }) => (
          <a key={path} href={path} aria-current={current(path)}>
            {label}
          </a>
        ))}
      </div>
      <button type="button" class="menu-button" onClick={() => setOpen(true)}>
        <Icon name="menu" />
        Menu
      </button>
      {isOpen && (
        <Dialog title="Menu" onClose={close}>
          <div class="menu">
            {places.map(({ path, label, icon }) => (
              <a key={path} href={path} aria-current={current(path)} onClick={close}>
                <Icon name={icon} />
                {label}
              </a>
            ))}
          </div>
        </Dialog>
      )}
    </nav>
  );
}

function Identity({ me }: { me: Profile }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <a class="identity-name" href="/account">
        <span class="visually-hidden">Your account: </span>
        <span class="clipped">{me.username}</span>
      </a>
      <button type="button" onClick={() => setAsking(true)}>
        Not you?
      </button>
      {isAsking && <NotYouDialog me={me} onClose={() => setAsking(false)} />}
    </>
  );
}
