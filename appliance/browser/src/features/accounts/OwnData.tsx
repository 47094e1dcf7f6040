import { useState } from "preact/hooks";
import { locate } from "../../api/call";
import { upload } from "../../api/upload";
import { Problem } from "../../ui/feedback/states";
import { Progress } from "../../ui/figures/Progress";
import { FileDrop } from "../../ui/forms/FileDrop";
import { useAction } from "../../ui/hooks/useAction";
import { Icon } from "../../ui/Icon";
import { t } from "../../words/words";

function summary({ games, collections, scoresheets, cards }: Record<string, number>): string {
  const things = [
    games && t("{count, plural, one {# game} other {# games}}", { count: games }),
    collections && t("{count, plural, one {# collection} other {# collections}}", { count: collections }),
    scoresheets && t("{count, plural, one {# scoresheet} other {# scoresheets}}", { count: scoresheets }),
    cards && t("{count, plural, one {# card} other {# cards}}", { count: cards, context: "for training" }),
  ].filter((thing) => typeof thing === "string");
  if (things.length === 0) return t("All done.");
  return t("All done. It held {things, list}.", {
    things,
    context: "It: an archive. The things are counts, such as 3 games",
  });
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
      <h2>{t("Your data")}</h2>
      <p class="hint">
        {t("Your games, collections, cards and openings, in one file that any Rookhall can take.")}
      </p>
      <a class="button" href={locate("auth.downloadData", {}).url} download>
        <Icon name="download" />
        {t("Download my data")}
      </a>
      {action.isBusy ? (
        <Progress label={t("Bringing your data in")} done={done} />
      ) : (
        <FileDrop
          label={t("Bring data from another Rookhall")}
          accept=".zip"
          onFiles={(files) => action.run(() => bring(files))}
        >
          {t("It is added to what you have here.")}
        </FileDrop>
      )}
      <Problem text={action.problem} />
      {counts && <p role="status">{summary(counts)}</p>}
    </section>
  );
}
