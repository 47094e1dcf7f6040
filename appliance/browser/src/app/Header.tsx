import { useState } from "preact/hooks";
import type { Profile } from "../api/operations.gen";
import { session } from "../api/session";
import { useStore } from "../state/store";
import { Icon } from "../ui/Icon";
import { NotYouDialog } from "./NotYouDialog";
import { address, withReturn } from "./router";

export function Header() {
  const { server } = useStore(session);
  const { pathname } = useStore(address);
  const current = (path: string) => (pathname === path ? "page" : undefined);
  return (
    <header class="header">
      <a class="brand" href="/" aria-label="Rookhall home">
        <span class="brand-mark">
          <Icon name="rook" />
        </span>
        <span class="brand-name">Rookhall</span>
      </a>
      <nav aria-label="Main">
        <a href="/new" aria-current={current("/new")}>
          Play
        </a>
        <a href="/games" aria-current={current("/games")}>
          My games
        </a>
      </nav>
      <div class="identity">
        {server?.me && <Identity key={server.me.userId} me={server.me} />}
        {server && !server.me && <a href={withReturn("/sign-in")}>Sign in</a>}
      </div>
    </header>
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
