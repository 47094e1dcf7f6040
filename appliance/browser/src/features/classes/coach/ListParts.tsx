import type { ListPreview, Message } from "../../../api/operations.gen";
import { optionsOf, Select } from "../../../ui/forms/Select";
import { attempt } from "../../../ui/hooks/useAction";
import { Icon } from "../../../ui/Icon";
import { say, t } from "../../../words/words";
import { ENCODINGS } from "../../library/imports/encodings";

type Encoding = NonNullable<ListPreview["encoding"]>;

// What fits in one request, once it is in base64.
const LARGEST_FILE = 750_000;

async function base64Of(file: File): Promise<string> {
  if (file.size > LARGEST_FILE)
    throw new Error(t("That file is too big. Copy just the names, and paste them here."));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

interface FileProps {
  label?: string;
  onChosen: (base64: string, name: string) => void;
}

export function ListFileButton({ label = t("Or choose a spreadsheet"), onChosen }: FileProps) {
  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = "";
    if (file) onChosen(await base64Of(file), file.name);
  }
  return (
    <label class="button file-button">
      <Icon name="upload" />
      {label}
      <input
        type="file"
        class="visually-hidden"
        accept=".xlsx,.csv,.tsv,.txt,text/*"
        onChange={(event) => attempt(open(event.currentTarget))}
      />
    </label>
  );
}

export function Alphabet({ value, onChange }: { value: Encoding; onChange: (chosen: Encoding) => void }) {
  return (
    <Select
      label={t("Alphabet")}
      options={optionsOf(ENCODINGS)}
      value={value}
      onChange={onChange}
      hint={t("If letters like é look wrong, try another.")}
    />
  );
}

/** What the reader of a list left out, or doubts. */
export function ListNotes({ notes }: { notes: Message[] }) {
  if (notes.length === 0) return null;
  return (
    <div class="callout warning">
      {notes.map((note, index) => (
        <p key={index} class="full-width">
          {say(note)}
        </p>
      ))}
    </div>
  );
}
