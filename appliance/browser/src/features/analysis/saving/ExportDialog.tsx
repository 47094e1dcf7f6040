import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Icon } from "../../../ui/Icon";
import { copyFrom } from "../../../ui/sharing/copy";
import { t } from "../../../words/words";

export function ExportDialog({ pgn, fen, onClose }: { pgn: string; fen: string; onClose: () => void }) {
  const pgnBox = useRef<HTMLTextAreaElement>(null);
  const fenBox = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const file = useMemo(
    () => URL.createObjectURL(new Blob([pgn], { type: "application/x-chess-pgn" })),
    [pgn],
  );
  useEffect(() => () => URL.revokeObjectURL(file), [file]);

  const copyPgn = () =>
    setOutcome(copyFrom(pgnBox.current) ? t("PGN copied.") : t("The PGN is selected. Copy it from there."));
  const copyFen = () =>
    setOutcome(copyFrom(fenBox.current) ? t("FEN copied.") : t("The FEN is selected. Copy it from there."));

  return (
    <Dialog title={t("Copy or download")} onClose={onClose}>
      <textarea ref={pgnBox} rows={6} readOnly aria-label={t("PGN")} value={pgn} />
      <div class="button-row">
        <Button icon="copy" onClick={copyPgn}>
          {t("Copy PGN")}
        </Button>
        <a class="button" href={file} download="analysis.pgn">
          <Icon name="download" />
          {t("Download")}
        </a>
      </div>
      <div class="copy-row">
        <input ref={fenBox} type="text" readOnly aria-label={t("FEN")} value={fen} />
        <Button icon="copy" onClick={copyFen}>
          {t("Copy FEN")}
        </Button>
      </div>
      <p class="hint centred" role="status">
        {outcome || t("The PGN has every move and note. The FEN has just the position on the board.")}
      </p>
    </Dialog>
  );
}
