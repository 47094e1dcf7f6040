import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { ProposedUpdate, RatingListRead } from "../../../api/operations.gen";
import { upload } from "../../../api/upload";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Problem } from "../../../ui/feedback/states";
import { notify } from "../../../ui/feedback/Toast";
import { FactList } from "../../../ui/figures/FactList";
import { Progress } from "../../../ui/figures/Progress";
import { Check } from "../../../ui/forms/Check";
import { FileDrop } from "../../../ui/forms/FileDrop";
import { Form } from "../../../ui/forms/Form";
import { useAction } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";
import { ColumnsTaken } from "../../classes/coach/ListedPeople";

const LARGEST_FILE = 1_000_000_000;

interface Props {
  onSaved: () => void;
  onClose: () => void;
}

export function RatingsDialog({ onSaved, onClose }: Props) {
  const [abort] = useState(() => new AbortController());
  const [share, setShare] = useState(0);
  const [list, setList] = useState<RatingListRead>();
  const reading = useAction();
  useEffect(() => () => abort.abort(), []);

  async function read(file?: File): Promise<void> {
    if (!file) return;
    if (file.size > LARGEST_FILE) throw new Error(t("That file is too big. Choose it as a zip archive."));
    setShare(0);
    const onSent = (bytes: number) => setShare(bytes / file.size);
    await upload("members.readRatings", { name: file.name }, file, {
      onSent,
      onItem: setList,
      signal: abort.signal,
    });
  }

  return (
    <Dialog title={t("Refresh ratings")} onClose={onClose}>
      {list ? (
        <Proposals {...{ list, onSaved, onClose }} />
      ) : reading.isBusy ? (
        <Progress label={t("Reading the file")} done={share < 1 ? share : undefined} />
      ) : (
        <>
          <FileDrop label={t("Choose a rating list")} onFiles={([file]) => reading.run(() => read(file))}>
            {t("FIDE's list as you downloaded it, or your federation's CSV file.")}
          </FileDrop>
          <p class="hint">
            {t("Members are found by their ids. You see what would change before it is saved.")}
          </p>
          <Problem text={reading.problem} />
        </>
      )}
    </Dialog>
  );
}

function Proposals({ list, onSaved, onClose }: Props & { list: RatingListRead }) {
  const [chosen, setChosen] = useState(list.proposals.filter(({ otherName }) => !otherName));
  const choose = (proposal: ProposedUpdate, isChosen: boolean) =>
    setChosen(isChosen ? [...chosen, proposal] : chosen.filter((other) => other !== proposal));

  async function save(): Promise<void> {
    const { updated } = await call("members.refresh", { updates: chosen.map(({ update }) => update) });
    notify(
      t("{count, plural, one {# member was updated.} other {# members were updated.}}", { count: updated }),
    );
    onSaved();
    onClose();
  }

  return (
    <>
      <Summary list={list} />
      {list.proposals.length > 0 ? (
        <Form
          submitLabel={t("{count, plural, one {Update # member} other {Update # members}}", {
            count: chosen.length,
          })}
          onSubmit={save}
        >
          {list.proposals.map((proposal) => (
            <Check
              key={proposal.update.memberId}
              isChecked={chosen.includes(proposal)}
              onChange={(isChosen) => choose(proposal, isChosen)}
            >
              <Proposal {...proposal} />
            </Check>
          ))}
        </Form>
      ) : (
        <>
          <p role="status">{t("This list changes nothing.")}</p>
          <Button look="primary" onClick={onClose}>
            {t("Done", { context: "button: close a dialog" })}
          </Button>
        </>
      )}
    </>
  );
}

function Summary({ list }: { list: RatingListRead }) {
  const { rows, missing, unrated, withoutId } = list;
  const source = list.source === "fide" ? t("FIDE's list") : t("A national list");
  const gaps = [
    missing.length > 0 && t("Their id is not in the list: {names, semicolons}.", { names: missing }),
    unrated.length > 0 &&
      t("The list gives them no rating, so any that they have stays: {names, semicolons}.", {
        names: unrated,
      }),
    withoutId > 0 &&
      t("{count, plural, one {# member has} other {# members have}} no id that this list goes by.", {
        count: withoutId,
      }),
  ].filter(Boolean);
  return (
    <>
      <FactList
        facts={{
          [source]: t("{count, plural, one {# player} other {# players}}", { count: rows }),
          [t("Unchanged", { context: "how many members were" })]: list.unchanged,
        }}
      />
      {list.columns.length > 0 && <ColumnsTaken columns={list.columns} />}
      {gaps.length > 0 && (
        <div class="callout warning">
          {gaps.map((gap, index) => (
            <p key={index} class="full-width">
              {gap}
            </p>
          ))}
        </div>
      )}
    </>
  );
}

function Proposal({ name, update, formerRating, otherName }: ProposedUpdate) {
  const rating = update.fideRating ?? update.nationalRating;
  const sex = update.sex && (update.sex === "w" ? t("Female") : t("Male"));
  const newRating = rating && formerRating ? `${formerRating} → ${rating}` : rating;
  const news = [newRating, update.title, update.federation, update.birthYear, sex].filter(Boolean);
  return (
    <div>
      {name}
      <div class="hint">{news.join(" · ")}</div>
      {otherName && <strong>{t("The list gives this id to {name}.", { name: otherName })}</strong>}
    </div>
  );
}
