import { useState } from "preact/hooks";
import { Button } from "../../../ui/buttons";
import { t } from "../../../words/words";
import { FillDialog } from "./FillDialog";
import { RatingsDialog } from "./RatingsDialog";

export function ListButtons({ hasMembers, onSaved }: { hasMembers: boolean; onSaved: () => void }) {
  const [dialog, setDialog] = useState<"fill" | "ratings">();
  const onClose = () => setDialog(undefined);
  return (
    <div class="button-row">
      <Button look="small" onClick={() => setDialog("fill")}>
        {t("Add from a list")}
      </Button>
      {hasMembers && (
        <Button look="small" onClick={() => setDialog("ratings")}>
          {t("Refresh ratings")}
        </Button>
      )}
      {dialog === "fill" && <FillDialog {...{ onSaved, onClose }} />}
      {dialog === "ratings" && <RatingsDialog {...{ onSaved, onClose }} />}
    </div>
  );
}
