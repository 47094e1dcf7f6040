import { call } from "../../api/call";
import type { Offer, Profile } from "../../api/operations.gen";
import { Button } from "../../ui/buttons";
import { attempt, useAction } from "../../ui/hooks/useAction";
import { t } from "../../words/words";
import { PersonName } from "../accounts/names/PersonName";
import { shownName } from "../accounts/names/pupils";
import { termsName } from "../play/clock/timeControl";
import { Rating } from "../ratings/Rating";
import { offerTerms } from "./terms";

export function OpenSeeks({ me, seeks }: { me: Profile; seeks: Offer[] }) {
  const action = useAction();
  const press = (operation: "lobby.acceptSeek" | "lobby.withdrawSeek", { offerId }: Offer) =>
    action.run(() => attempt(call(operation, { offerId })));
  if (seeks.length === 0) return null;
  return (
    <section class="stack" aria-labelledby="open-seeks">
      <h2 id="open-seeks">{t("Looking for a game")}</h2>
      <ul class="rows">
        {seeks.map((seek) => {
          const isMine = seek.by.userId === me.userId;
          const needsAccount = seek.rated && me.role === "guest";
          return (
            <li key={seek.offerId} class="row">
              <div class="row-words">
                {isMine ? (
                  <strong>{t("You")}</strong>
                ) : (
                  <PersonName name={seek.by.name} hasProfile={!seek.by.isGuest} isBot={seek.by.bot}>
                    <Rating rating={seek.rating} isProvisional={seek.provisional} />
                  </PersonName>
                )}{" "}
                <span class="hint">{isMine ? termsName(seek) : offerTerms(seek)}</span>
              </div>
              {isMine && (
                <Button look="small" onClick={() => press("lobby.withdrawSeek", seek)}>
                  {t("Cancel")}
                </Button>
              )}
              {!isMine && needsAccount && (
                <a class="button small quiet" href="/sign-in">
                  {t("Sign in to play")}
                </a>
              )}
              {!isMine && !needsAccount && (
                <Button
                  look="small primary"
                  aria-label={t("Play {opponent}", { opponent: shownName(seek.by.name) })}
                  onClick={() => press("lobby.acceptSeek", seek)}
                >
                  {t("Play", { context: "button: accept a game" })}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
