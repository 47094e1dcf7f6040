import { call } from "../../api/call";
import { navigate } from "../../state/router";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Loaded } from "../../ui/feedback/states";
import { Form } from "../../ui/forms/Form";
import { useLoad } from "../../ui/hooks/useLoad";
import { t } from "../../words/words";
import { notesInWords } from "./notes";

/** Opens one's own entered or imported game as a scoresheet, once it has said what a correction would cost. */
export function ReopenDialog({ gameId, onClose }: { gameId: string; onClose: () => void }) {
  const notes = useLoad(() => call("scoresheets.atStake", { gameId }).then(notesInWords), [gameId]);

  async function reopen(): Promise<void> {
    await call("scoresheets.reopen", { gameId });
    navigate(`/scoresheets/${gameId}`);
  }

  return (
    <Dialog title={t("Correct this game")} onClose={onClose}>
      <Loaded load={notes}>
        {(words) => (
          <Form submitLabel={t("Open as a scoresheet")} onSubmit={reopen}>
            <p>
              {t(
                "The game stays as it is until you finish the sheet. If you change a move, it is reviewed again.",
              )}
            </p>
            {words.length > 0 && (
              <div class="callout warning">
                <p>
                  {t(
                    "This game has {notes, list}. Those on the first move that you change, and after it, will be lost.",
                    { notes: words },
                  )}
                </p>
              </div>
            )}
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}
