import { useEffect, useState } from "preact/hooks";
import { call } from "../api/call";
import type { Cards, ListPreview, PreviewListRequest } from "../api/operations.gen";
import { Check } from "../ui/Check";
import { Icon } from "../ui/Icon";
import { Select } from "../ui/Select";
import { Problem } from "../ui/states";
import { attempt, useAction } from "../ui/useAction";
import { useLoad } from "../ui/useLoad";
import { count } from "../ui/words";

// What fits in one request, once it is in base64.
const LARGEST_FILE = 750_000;
const TYPING_PAUSE_MS = 250;

const ENCODINGS: { value: NonNullable<ListPreview["encoding"]>; label: string }[] = [
  { value: "utf_8", label: "Unicode (UTF-8)" },
  { value: "utf_16", label: "Unicode (UTF-16)" },
  { value: "cp1252", label: "Western European (Windows)" },
  { value: "cp1251", label: "Cyrillic (Windows)" },
];

async function base64Of(file: File): Promise<string> {
  if (file.size > LARGEST_FILE)
    throw new Error("That file is too big. Copy just the names, and paste them here.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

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
  const isUpToDate = load.value?.request === request;

  function type(text: string): void {
    setFileName(undefined);
    setRequest({ text });
  }
  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = "";
    if (!file) return;
    setRequest({ file: await base64Of(file) });
    setFileName(file.name);
  }

  return (
    <div class="pupil-import">
      <section class="stack">
        <h2>Add pupils</h2>
        {fileName ? (
          <div class="callout">
            <p>{fileName}</p>
            <button type="button" class="button small" onClick={() => type(names.join("\n"))}>
              Edit the names
            </button>
          </div>
        ) : (
          <label>
            <span class="label">Paste the class list, one name on each line</span>
            <textarea
              rows={9}
              spellcheck={false}
              value={request.text ?? ""}
              onInput={(event) => type(event.currentTarget.value)}
            />
          </label>
        )}
        <label class="button file-button">
          <Icon name="upload" />
          {fileName ? "Choose another file" : "Or choose a CSV file"}
          <input
            type="file"
            class="visually-hidden"
            accept=".csv,.tsv,.txt,text/*"
            onChange={(event) => attempt(open(event.currentTarget))}
          />
        </label>
        {fileName && (
          <Select
            label="Alphabet"
            options={ENCODINGS}
            value={request.encoding ?? preview?.encoding ?? "utf_8"}
            onChange={(encoding) => setRequest({ file: request.file, encoding })}
            hint="If letters like é look wrong, try another."
          />
        )}
        {preview && preview.columns.length > 1 && !load.problem && (
          <Columns
            headings={preview.columns}
            chosen={request.columns ?? preview.chosenColumns}
            onChange={(columns) => setRequest({ ...request, columns })}
          />
        )}
      </section>
      <section class="card stack" aria-label="Preview">
        <h2>Check the names</h2>
        <Problem text={load.problem} />
        {names.length === 0 && !load.problem && (
          <p class="muted">{preview ? "No names were found in that." : "They will show here."}</p>
        )}
        {names.length > 0 && <Names names={names} notes={preview?.notes ?? []} />}
        <p class="hint">
          Only the class, its coach and admins see real names. Everyone else sees a made-up one.
        </p>
        <Problem text={action.problem} />
        <button
          type="button"
          class="button primary"
          disabled={names.length === 0 || !isUpToDate}
          aria-busy={action.isBusy}
          onClick={() => action.run(() => call("classes.addPupils", { classId, names }).then(onAdded))}
        >
          {names.length > 0 ? `Make ${count(names.length, "card")}` : "Make cards"}
        </button>
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            Cancel
          </button>
        )}
      </section>
    </div>
  );
}

function Names({ names, notes }: { names: string[]; notes: string[] }) {
  return (
    <>
      <ol class="name-list">
        {names.map((name, index) => (
          <li key={index}>{name}</li>
        ))}
      </ol>
      {notes.length > 0 && (
        <div class="callout warning">
          {notes.map((note, index) => (
            <p key={index} class="whole-line">
              {note}
            </p>
          ))}
        </div>
      )}
    </>
  );
}

interface ColumnsProps {
  headings: string[];
  chosen: number[];
  onChange: (chosen: number[]) => void;
}

function Columns({ headings, chosen, onChange }: ColumnsProps) {
  return (
    <fieldset>
      <legend class="label">Columns that make up a name, joined in the order that you tick them</legend>
      <div class="pair checks">
        {headings.map((heading, index) => (
          <Check
            key={index}
            isChecked={chosen.includes(index)}
            onChange={(isOn) =>
              onChange(isOn ? [...chosen, index] : chosen.filter((other) => other !== index))
            }
          >
            <span class="clipped">{heading || `Column ${index + 1}`}</span>
          </Check>
        ))}
      </div>
    </fieldset>
  );
}
