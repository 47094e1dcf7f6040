import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { Someone } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { Button } from "../../ui/buttons";
import { t } from "../../words/words";
import { markedName } from "../accounts/names/BotTag";
import { TermsDialog } from "./TermsDialog";

export function ChallengeButton({ person }: { person: Someone }) {
  const { me } = useServer();
  const [isOpen, setOpen] = useState(false);
  if (!me || me.userId === person.userId) return null;
  const title = t("Challenge {name}", { name: markedName(person), context: "ask someone for a game" });
  return (
    <>
      <Button look="small" aria-label={title} onClick={() => setOpen(true)}>
        {t("Challenge", { context: "button: ask someone for a game" })}
      </Button>
      {isOpen && (
        <TermsDialog
          title={title}
          submitLabel={t("Send the challenge")}
          offersRated={me.role !== "guest" && !person.isGuest}
          onSubmit={(terms) => call("lobby.challenge", { ...terms, userId: person.userId })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
