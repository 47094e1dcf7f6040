import { useServer } from "../../../api/session";
import { withReturn } from "../../../state/router";
import { Button } from "../../../ui/buttons";
import { Problem } from "../../../ui/feedback/states";
import { useAction } from "../../../ui/hooks/useAction";
import { MessagePage } from "../../../ui/Page";
import { t } from "../../../words/words";
import { analysisPath } from "../../analysis/paths";
import { reviewOwnCopy } from "./ownCopy";

/** Stands at the address of a reference game's review. */
export function NotReviewed({ gameId }: { gameId: string }) {
  const isGuest = useServer().me?.role === "guest";
  const saving = useAction();
  const review = () => saving.run(() => reviewOwnCopy(gameId, { replace: true }));
  return (
    <MessagePage title={t("A reference game")} icon="book">
      <p>{t("To review a reference game, you need a copy of it in your own library.")}</p>
      <Problem text={saving.problem} />
      <div class="button-row">
        {isGuest ? (
          <a class="button primary" href={withReturn("/sign-up")}>
            {t("Create an account")}
          </a>
        ) : (
          <Button look="primary" aria-busy={saving.isBusy} onClick={review}>
            {t("Save a copy and review it")}
          </Button>
        )}
        <a class="button" href={analysisPath({ game: gameId })}>
          {t("Open the game")}
        </a>
      </div>
    </MessagePage>
  );
}
