import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { Card, Cards, ClassDetails } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { Confirm, ConfirmButton } from "../../../ui/dialogs/Confirm";
import { Loaded } from "../../../ui/feedback/states";
import { Select } from "../../../ui/forms/Select";
import { useLoad } from "../../../ui/hooks/useLoad";
import { LANGUAGE_OPTIONS } from "../../../ui/language/PageLanguage";
import { Page } from "../../../ui/Page";
import { UseNetworkAddress } from "../../../ui/sharing/UseNetworkAddress";
import { knownLanguage } from "../../../words/languages";
import { loadTranslator, pageLanguage, t } from "../../../words/words";
import { keepCards } from "./newCards";
import { SignInCard } from "./SignInCard";

const NO_LINK = {
  loopback: t(
    "Only this computer can reach Rookhall, so the cards have no QR code. Start it with --lan and print new ones, or let pupils type their codes.",
  ),
  no_network: t(
    "This Rookhall is not on a network, so the cards have no QR code. Pupils can type their codes.",
  ),
  forwarded: (
    <>
      {t("The cards have no QR code.")} <UseNetworkAddress />{" "}
      {t("Then print new ones, or let pupils type their codes.")}
    </>
  ),
};

interface Props {
  group: ClassDetails;
  made: Cards;
  onDone: () => void;
}

/** New cards, ready to print. The server keeps no copy of their codes. */
export function CardSheet({ group, made: { cards, alreadyInClass, unreachable }, onDone }: Props) {
  const [isFinishing, setFinishing] = useState(false);
  // Not `PageLanguage`, whose reload would lose the codes.
  const [sheetLanguage, setSheetLanguage] = useState(pageLanguage());
  const upToDate = cards.map((card) => {
    const { realName, language } = group.members.find(({ userId }) => userId === card.userId) ?? card;
    return { ...card, realName, language: knownLanguage([language]) };
  });
  const languages = [...new Set(upToDate.map(({ language }) => language ?? sheetLanguage))];
  const translators = useLoad(() => Promise.all(languages.map(loadTranslator)), [languages.join()]);

  const actions = (
    <div class="class-actions">
      {cards.length > 0 && (
        <Button look="primary" icon="print" disabled={!translators.value} onClick={() => print()}>
          {t("Print", { context: "button" })}
        </Button>
      )}
      <Button onClick={() => (cards.length > 0 ? setFinishing(true) : onDone())}>{t("Done")}</Button>
    </div>
  );
  return (
    <Page
      title={
        cards.length > 0
          ? t("{count, plural, one {# new card} other {# new cards}}", {
              count: cards.length,
              context: "to sign in with",
            })
          : t("No new cards")
      }
      look="for-cards"
      actions={actions}
    >
      {cards.length > 0 && (
        <div class="callout">
          <p>
            {t(
              "Print now: the codes are gone once you press Done, reload or sign out. If a card gets lost, you can make a new one.",
            )}
          </p>
        </div>
      )}
      {cards.length > 0 && unreachable && (
        <div class="callout warning">
          <p>{NO_LINK[unreachable]}</p>
        </div>
      )}
      <PassedOver group={group} names={alreadyInClass} cards={cards} />
      {upToDate.some(({ language }) => !language) && (
        <Select
          label={t("Print in", { context: "label of a list of languages" })}
          options={LANGUAGE_OPTIONS}
          value={sheetLanguage}
          onChange={setSheetLanguage}
          hint={t("For the pupils who have no language of their own.")}
        />
      )}
      <Loaded load={translators}>
        {(loaded) => (
          <ul class="sign-in-cards">
            {upToDate.map((card) => {
              const translator = loaded.find(({ language }) => language === (card.language ?? sheetLanguage));
              return (
                translator && (
                  <SignInCard key={card.userId} card={card} className={group.name} translator={translator} />
                )
              );
            })}
          </ul>
        )}
      </Loaded>
      {isFinishing && (
        <Confirm
          title={t("Are the cards printed?")}
          submitLabel={t("Yes, forget the codes")}
          onSubmit={async () => onDone()}
          onClose={() => setFinishing(false)}
        >
          <p>{t("The cards go on working, but their codes cannot be shown again.")}</p>
        </Confirm>
      )}
    </Page>
  );
}

/** They may never have had a card: the reply that held it can have been lost. */
function PassedOver({
  group: { classId, members },
  names,
  cards,
}: {
  group: ClassDetails;
  names: string[];
  cards: Card[];
}) {
  const isAmong = (name: string, others: string[]) =>
    others.some((other) => other.toLowerCase() === name.toLowerCase());
  const onSheet = cards.map(({ realName }) => realName);
  const without = names.filter((name) => !isAmong(name, onSheet));
  const userIds = members
    .filter(({ isManaged, realName }) => isManaged && isAmong(realName, without))
    .map(({ userId }) => userId);
  if (without.length === 0) return null;
  return (
    <div class="callout warning">
      <p>
        {t("Already in the class, so no card was made this time: {names, list}.", { names: without })}{" "}
        {userIds.length > 0 && t("If theirs were never printed, make new ones.")}
      </p>
      {userIds.length > 0 && (
        <ConfirmButton
          label={t("New cards for them")}
          look="small"
          title={t("Make {count, plural, one {# new card} other {# new cards}}?", { count: userIds.length })}
          submitLabel={t("Make new cards")}
          onSubmit={async () => keepCards(classId, await call("classes.reprintCards", { classId, userIds }))}
        >
          <p>{t("Any old cards of theirs stop working, and they are signed out.")}</p>
        </ConfirmButton>
      )}
    </div>
  );
}
