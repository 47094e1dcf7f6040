import { callOnce } from "../../api/call";
import { navigate } from "../../state/router";
import { Button } from "../../ui/buttons";
import { attempt, useAction } from "../../ui/hooks/useAction";
import { t } from "../../words/words";

function todayAsInPgn(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
}

async function start(): Promise<void> {
  const { sheetId } = await callOnce("scoresheets.start", {
    writing: { tags: { date: todayAsInPgn() }, moves: [] },
  });
  navigate(`/scoresheets/${sheetId}`);
}

export function NewSheetButton({
  label = t("Enter a game", { context: "button: type in a scoresheet" }),
  isPrimary = false,
}) {
  const action = useAction();
  return (
    <Button
      look={isPrimary ? "primary" : ""}
      icon="pencil"
      aria-busy={action.isBusy}
      onClick={() => action.run(() => attempt(start()))}
    >
      {label}
    </Button>
  );
}
