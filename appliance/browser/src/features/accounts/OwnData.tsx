import { useState } from "preact/hooks";
import { locate } from "../../api/call";
import { upload } from "../../api/upload";
import { Problem } from "../../ui/feedback/states";
import { Progress } from "../../ui/figures/Progress";
import { FileDrop } from "../../ui/forms/FileDrop";
import { useAction } from "../../ui/hooks/useAction";
import { Icon } from "../../ui/Icon";
import { count } from "../../words/formats";
import { listOf } from "../../words/words";

function summary(counts: Record<string, number>): string {
  const things = ["game", "collection", "scoresheet", "card"]
    .filter((thing) => counts[`${thing}s`])
    .map((thing) => count(counts[`${thing}s`] ?? 0, thing));
  return things.length > 0 ? `All done. It held ${listOf(things)}.` : "All done.";
}

export function OwnData() {
  const action = useAction();
  const [done, setDone] = useState<number>();
  const [counts, setCounts] = useState<Record<string, number>>();

  async function bring([file]: File[]): Promise<void> {
    if (!file) return;
    setDone(undefined);
    setCounts(undefined);
    await upload("auth.uploadData", {}, file, {
      onItem: (item) => (item.event === "done" ? setCounts(item.counts) : setDone(item.progress)),
    });
  }

  return (
    <section class="card stack">
      <h2>Your data</h2>
      <p class="hint">Your games, collections, cards and openings, in one file that any Rookhall can take.</p>
      <a class="button" href={locate("auth.downloadData", {}).url} download>
        <Icon name="download" />
        Download my data
      </a>
      {action.isBusy ? (
        <Progress label="Bringing your data in" done={done} />
      ) : (
        <FileDrop
          label="Bring data from another Rookhall"
          accept=".zip"
          onFiles={(files) => action.run(() => bring(files))}
        >
          It is added to what you have here.
        </FileDrop>
      )}
      <Problem text={action.problem} />
      {counts && <p role="status">{summary(counts)}</p>}
    </section>
  );
}
