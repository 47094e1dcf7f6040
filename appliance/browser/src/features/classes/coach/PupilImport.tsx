import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { Cards, PreviewListRequest } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { Problem } from "../../../ui/feedback/states";
import { Check } from "../../../ui/forms/Check";
import { useAction } from "../../../ui/hooks/useAction";
import { useLoad } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";
import { Alphabet, ListFileButton, ListNotes } from "./ListParts";

const TYPING_PAUSE_MS = 250;

interface Props {
  classId: string;
  onAdded: (cards: Cards) => void;
  onCancel?: () => void;
}

/** Takes a pasted list or a file, and shows the names that were read from it before any account is made. */
export function PupilImport({ classId, onAdded, onCancel }: Props) {
  const [request, setRequest] = useState<PreviewListRequest>({});
  const [fileName, setFileName] = useState<string>();
  const action = useAction();
  const load = useLoad(async () => {
    const hasList = request.file || request.text?.trim();
    return { request, preview: hasList ? await call("classes.previewList", request) : undefined };
  }, []);
  useEffect(() => {
    const timer = setTimeout(load.reload, request.file ? 0 : TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [request]);

  const preview = load.value?.preview;
  const names = load.problem ? [] : (preview?.names ?? []);
  const encoding = request.file && (request.encoding ?? preview?.encoding);
  const isUpToDate = load.value?.request === request;

  function type(text: string): void {
    setFileName(undefined);
    setRequest({ text });
  }
  function open(file: string, name: string): void {
    setRequest({ file });
    setFileName(name);
  }

  return (
    <div class="pupil-import">
      <section class="stack">
        <h2>{t("Add pupils")}</h2>
        {fileName ? (
          <div class="callout">
            <p>{fileName}</p>
            <Button look="small" onClick={() => type(names.join("\n"))}>
              {t("Edit the names")}
            </Button>
          </div>
        ) : (
          <label>
            <span class="label">{t("Paste the class list, one name on each line")}</span>
            <textarea
              rows={9}
              spellcheck={false}
              value={request.text ?? ""}
              onInput={(event) => type(event.currentTarget.value)}
            />
          </label>
        )}
        <ListFileButton label={fileName && t("Choose another file")} onChosen={open} />
        {encoding && (
          <Alphabet
            value={encoding}
            onChange={(chosen) => setRequest({ file: request.file, encoding: chosen })}
          />
        )}
        {preview && preview.columns.filter(Boolean).length > 1 && !load.problem && (
          <Columns
            headings={preview.columns}
            chosen={request.columns ?? preview.chosenColumns}
            onChange={(columns) => setRequest({ ...request, columns })}
          />
        )}
      </section>
      <section class="card stack" aria-label={t("Preview", { context: "noun" })}>
        <h2>{t("Check the names")}</h2>
        <Problem text={load.problem} />
        {names.length === 0 && !load.problem && (
          <p class="muted">
            {preview
              ? t("No names were found in that.")
              : t("They will show here.", { context: "They: names" })}
          </p>
        )}
        {names.length > 0 && (
          <ol class="name-list">
            {names.map((name, index) => (
              <li key={index}>{name}</li>
            ))}
          </ol>
        )}
        {preview && !load.problem && <ListNotes notes={preview.noteMessages} />}
        <p class="hint">
          {t("Only the class, its coach and admins see real names. Everyone else sees a made-up one.")}
        </p>
        <Problem text={action.problem} />
        <Button
          look="primary"
          disabled={names.length === 0 || !isUpToDate}
          aria-busy={action.isBusy}
          onClick={() => action.run(() => call("classes.addPupils", { classId, names }).then(onAdded))}
        >
          {names.length > 0
            ? t("Make {count, plural, one {# card} other {# cards}}", {
                count: names.length,
                context: "to sign in with",
              })
            : t("Make cards", { context: "to sign in with" })}
        </Button>
        {onCancel && <Button onClick={onCancel}>{t("Cancel")}</Button>}
      </section>
    </div>
  );
}

interface ColumnsProps {
  headings: string[];
  chosen: number[];
  onChange: (chosen: number[]) => void;
}

function Columns({ headings, chosen, onChange }: ColumnsProps) {
  // Only a column with nothing in it has no heading, such as a margin in a workbook.
  const filled = headings.flatMap((heading, index) => (heading ? [{ heading, index }] : []));
  return (
    <fieldset>
      <legend class="label">
        {t("Columns that make up a name, joined in the order that you tick them")}
      </legend>
      <div class="pair checks">
        {filled.map(({ heading, index }) => (
          <Check
            key={index}
            isChecked={chosen.includes(index)}
            onChange={(isOn) =>
              onChange(isOn ? [...chosen, index] : chosen.filter((other) => other !== index))
            }
          >
            <span class="clipped">{heading}</span>
          </Check>
        ))}
      </div>
    </fieldset>
  );
}
