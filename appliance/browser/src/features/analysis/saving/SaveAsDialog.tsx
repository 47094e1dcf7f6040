import { callOnce } from "../../../api/call";
import { useServer } from "../../../api/session";
import { withReturn } from "../../../state/router";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { notify } from "../../../ui/feedback/Toast";
import { Field } from "../../../ui/forms/Form";
import { t } from "../../../words/words";
import { writeStudy } from "../moves/pgn";
import type { Workbench } from "../workbench";
import { openCopy } from "./copying";

// Not words: a tag's name.
const NAME_TAG = "Event";

/** Keeps what is on the board as a new game in the library, and opens that. */
export function SaveAsDialog({ bench, onClose }: { bench: Workbench; onClose: () => void }) {
  const { study } = bench;

  async function save(field: (name: string) => string): Promise<void> {
    const tags = new Map(study.tags).set(NAME_TAG, field("name").trim());
    const { gameId } = await callOnce("library.addGame", { pgn: writeStudy({ ...study, tags }) });
    openCopy(bench, gameId);
    notify(t("Saved in your library."));
  }

  if (useServer().me?.role === "guest") {
    return (
      <Dialog title={t("Save to your library")} onClose={onClose}>
        <p>
          {t("A library comes with an account. Without one, you can copy or download this work, under More.")}
        </p>
        <a class="button primary" href={withReturn("/sign-up")}>
          {t("Create an account")}
        </a>
      </Dialog>
    );
  }
  return (
    <Confirm
      title={t("Save to your library")}
      submitLabel={t("Save it", { context: "button: save an analysis" })}
      onSubmit={save}
      onClose={onClose}
    >
      {bench.source.gameId && (
        <p>{t("You cannot change this game itself, so your work is kept as a copy.")}</p>
      )}
      <Field name="name" label={t("Name")} initial={study.tags.get(NAME_TAG) ?? t("Analysis")} />
    </Confirm>
  );
}
