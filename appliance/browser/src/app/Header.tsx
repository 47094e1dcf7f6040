import { useState } from "preact/hooks";
import type { Profile } from "../api/operations.gen";
import { session } from "../api/session";
import { LanguageButton } from "../features/accounts/language/LanguageButton";
import { LanguageDialog } from "../features/accounts/language/LanguageDialog";
import { NotYouDialog } from "../features/accounts/NotYouDialog";
import { markedName } from "../features/accounts/names/BotTag";
import { address, withReturn } from "../state/router";
import { useStore } from "../state/store";
import { ClubMark } from "../ui/ClubMark";
import { Dialog } from "../ui/dialogs/Dialog";
import { MenuItem } from "../ui/dialogs/MenuItem";
import { Icon } from "../ui/Icon";
import { t } from "../words/words";
import { Brand } from "./Brand";
import { isAt, MAIN_PLACES, OTHER_PLACES, type Place } from "./places";

export function Header() {
  const { server } = useStore(session);
  const me = server?.me;
  return (
    <header class="header">
      <Brand />
      {me && <Navigation me={me} />}
      <div class="identity">
        {me && <Identity key={me.userId} me={me} />}
        {server && !me && <LanguageButton isIconOnly />}
        {server && !me && <a href={withReturn("/sign-in")}>{t("Sign in")}</a>}
      </div>
    </header>
  );
}

function PlaceLink({ place, onFollow }: { place: Place; onFollow?: () => void }) {
  const { pathname } = useStore(address);
  return (
    <a href={place.path} aria-current={isAt(place, pathname) ? "page" : undefined} onClick={onFollow}>
      <Icon name={place.icon} />
      {place.label}
    </a>
  );
}

/** The main places in a row where there is room, and a menu for all that the row leaves out. */
function Navigation({ me }: { me: Profile }) {
  const { pathname } = useStore(address);
  return (
    <nav aria-label={t("Main", { context: "the name of the navigation" })}>
      <div class="places">
        {MAIN_PLACES.map((place) => (
          <PlaceLink key={place.path} place={place} />
        ))}
      </div>
      {/* The key shuts it when Back, or a game that has begun, changes the page under it. */}
      <MainMenu key={pathname} me={me} />
    </nav>
  );
}

function MainMenu({ me }: { me: Profile }) {
  // Where the button stood when it opened the menu, which drops from there on a wide screen.
  const [menuLeft, setMenuLeft] = useState<number>();
  const [isChoosingLanguage, setChoosingLanguage] = useState(false);
  const close = () => setMenuLeft(undefined);
  const chooseLanguage = () => {
    close();
    setChoosingLanguage(true);
  };
  const link = (place: Place) => <PlaceLink key={place.path} place={place} onFollow={close} />;
  return (
    <>
      <button
        type="button"
        class="menu-button"
        aria-haspopup="dialog"
        onClick={(event) => setMenuLeft(event.currentTarget.offsetLeft)}
      >
        <Icon name="menu" />
        {t("Menu")}
      </button>
      {menuLeft !== undefined && (
        <Dialog title={t("Menu")} look="main-menu" style={{ "--menu-left": `${menuLeft}px` }} onClose={close}>
          <ClubMark look="in-menu" />
          <div class="main-places">{MAIN_PLACES.map(link)}</div>
          <div class="menu">
            {OTHER_PLACES.filter(({ isFor }) => isFor?.(me) ?? true).map(link)}
            <MenuItem icon="globe" onPress={chooseLanguage}>
              {t("Language")}
            </MenuItem>
          </div>
        </Dialog>
      )}
      {isChoosingLanguage && <LanguageDialog onClose={() => setChoosingLanguage(false)} />}
    </>
  );
}

function Identity({ me }: { me: Profile }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <a class="identity-name" href="/account">
        <span class="visually-hidden">{t("Your account:")} </span>
        <span class="clipped">{markedName({ name: me.username, bot: me.bot })}</span>
      </a>
      <button type="button" onClick={() => setAsking(true)}>
        {t("Not you?")}
      </button>
      {isAsking && <NotYouDialog me={me} onClose={() => setAsking(false)} />}
    </>
  );
}
