import { hasLostSession, session } from "../../api/session";
import { person } from "../../state/preference";
import { address } from "../../state/router";
import { wantedLanguage } from "../../words/languages";
import { reloadIn } from "../../words/reloading";
import { pageLanguage } from "../../words/words";

/** A page keeps one language, so another one means loading it again. */
export function takeUpLanguage(): void {
  const { server } = session.value;
  const language = wantedLanguage(server?.me?.language);
  if (server && language !== pageLanguage()) reloadIn(language);
}

/** Only between screens or people, so that a choice made elsewhere never interrupts a game or a form. */
export function followLanguage(): void {
  const situation = () => `${person.value} ${address.value.pathname}`;
  let last = situation();

  function look(): void {
    if (situation() === last) return;
    last = situation();
    // Signing in goes on to another address first. Whoever was signed out must be able to read why.
    setTimeout(() => hasLostSession() || takeUpLanguage());
  }

  person.subscribe(look);
  address.subscribe(look);
}
