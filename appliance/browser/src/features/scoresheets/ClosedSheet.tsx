import { callOnce } from "../../api/call";
import { navigate } from "../../state/router";
import { Button } from "../../ui/buttons";
import { Problem } from "../../ui/feedback/states";
import { useAction } from "../../ui/hooks/useAction";
import { MessagePage } from "../../ui/Page";
import { t } from "../../words/words";
import type { Draft } from "./draft";
import { NewSheetButton } from "./NewSheetButton";

/** What became of a sheet, here or on another device. */
export function ClosedSheet({ draft }: { draft: Draft }) {
  const { saved, writing } = draft.value;
  const action = useAction();
  const isFinished = saved.status === "finished";

  async function rescue(): Promise<void> {
    const variant = saved.chess960 ? "chess960" : "standard";
    const { sheetId } = await callOnce("scoresheets.start", { writing, variant, fen: saved.initialFen });
    draft.forget();
    navigate(`/scoresheets/${sheetId}`, { replace: true });
  }

  return (
    <MessagePage
      title={isFinished ? t("The game is in your library") : t("This scoresheet was discarded")}
      icon={isFinished ? "check" : "bin"}
    >
      {!draft.isSaved && (
        <div class="callout warning">
          <p class="full-width">
            {t("That was done on another device, and this one has changes that were not saved.")}
          </p>
          <Button aria-busy={action.isBusy} onClick={() => action.run(rescue)}>
            {t("Keep them as a new sheet")}
          </Button>
          <Problem text={action.problem} />
        </div>
      )}
      {isFinished && (
        <a class="button primary" href={`/review/${saved.sheetId}`}>
          {t("See the review")}
        </a>
      )}
      <div class="button-row">
        <NewSheetButton label={t("Enter another", { context: "button: enter another game" })} />
        <a class="button" href="/library">
          {t("My library")}
        </a>
      </div>
    </MessagePage>
  );
}
