import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { t } from "../../../words/words";
import type { Workbench } from "../workbench";

interface Props {
  title: string;
  bench: Workbench;
  /** What is stored now. */
  theirs: { pgn: string; version: number };
  /** Whatever the board then holds is still to be saved. */
  onSettled: () => void;
  onClose: () => void;
}

/** Asks what to keep, when the same thing was saved from somewhere else first. */
export function ChangedElsewhere({ title, bench, theirs, onSettled, onClose }: Props) {
  function settle(keep: "both" | "mine" | "theirs"): void {
    bench.rebase(theirs.pgn, theirs.version);
    if (keep === "both") bench.combine();
    if (keep === "theirs") bench.revert();
    onSettled();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        {t(
          "It was saved in another tab or on another device after you opened it here. Your work is still on the board.",
        )}
      </p>
      {bench.startsLike(theirs.pgn) && (
        <Button look="primary" onClick={() => settle("both")}>
          {t("Keep the notes of both")}
        </Button>
      )}
      <Button onClick={() => settle("mine")}>{t("Keep only what is here")}</Button>
      <Button onClick={() => settle("theirs")}>{t("Keep only what was saved")}</Button>
    </Dialog>
  );
}
