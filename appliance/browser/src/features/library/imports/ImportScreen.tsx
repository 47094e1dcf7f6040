import { useEffect, useState } from "preact/hooks";
import { call, type Reply } from "../../../api/call";
import { address } from "../../../state/router";
import { useStore } from "../../../state/store";
import { Button } from "../../../ui/buttons";
import { ConfirmButton } from "../../../ui/dialogs/Confirm";
import { Progress } from "../../../ui/figures/Progress";
import { FileDrop } from "../../../ui/forms/FileDrop";
import { Select } from "../../../ui/forms/Select";
import { useLoad } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";
import { LibraryPage } from "../LibraryPage";
import { EncodingSelect } from "./EncodingSelect";
import { ImportCard } from "./ImportCard";
import { ImportReport } from "./ImportReport";
import { type ImportJob, ImportQueue } from "./importQueue";
import { NamesDialog } from "./NamesDialog";
import { PastImports } from "./PastImports";

type Options = ImportJob["options"];

// Not words: PGN has standard letters in every language.
const PGN_EXAMPLE = "1. e4 e5 2. Nf3 Nc6";

const queue = new ImportQueue({
  operation: "library.import",
  cancel: "library.cancelImport",
  terms: () => call("library.usage", {}),
  tooLarge: (most) => t("The file is over the limit of {most, number} GB. Zip it, or split it.", { most }),
});

export default function ImportScreen() {
  return (
    <LibraryPage>
      <Importer />
    </LibraryPage>
  );
}

function Importer() {
  const jobs = useStore(queue.jobs);
  const [options, setOptions] = useState<Options>({
    collectionId: address.value.searchParams.get("collection") ?? undefined,
  });
  const [isNaming, setNaming] = useState(false);
  const ended = jobs.filter(({ stage }) => stage === "over").length;
  const usage = useLoad(() => call("library.usage", {}), []);
  useEffect(() => usage.reload(), [ended]);

  function takeFiles(files: File[]): void {
    for (const file of files) queue.add({ name: file.name, file, options });
  }

  async function takeText(field: (name: string) => string): Promise<void> {
    const file = new Blob([field("pgn")]);
    queue.add({ name: t("Pasted text"), file, options: { ...options, encoding: "utf_8" } });
  }

  return (
    <div class="importer">
      <div class="stack">
        <FileDrop label={t("Choose files, or drop them here")} takesSeveral onFiles={takeFiles}>
          {t("PGN, plain or packed as zip, gz or zst")}
        </FileDrop>
        <ConfirmButton
          label={t("Paste text")}
          icon="clipboard"
          title={t("Paste games")}
          submitLabel={t("Import", { context: "button: import the games" })}
          onSubmit={takeText}
        >
          <textarea
            name="pgn"
            aria-label={t("Games as PGN")}
            rows={10}
            required
            spellcheck={false}
            placeholder={PGN_EXAMPLE}
          />
        </ConfirmButton>
        {[...jobs].reverse().map((job) => (
          <ImportCard key={job.key} job={job} queue={queue}>
            {(done) => <ImportReport done={done} onUndone={() => queue.drop(job)} />}
          </ImportCard>
        ))}
        <PastImports jobs={jobs} onUndone={usage.reload} />
      </div>
      <aside class="card stack">
        <h2>{t("Options")}</h2>
        <OptionFields options={options} onChange={setOptions} />
        <Button onClick={() => setNaming(true)}>{t("Names and spellings")}</Button>
        {usage.value && <Usage usage={usage.value} />}
      </aside>
      {isNaming && <NamesDialog onClose={() => setNaming(false)} />}
    </div>
  );
}

function Usage({ usage }: { usage: Reply<"library.usage"> }) {
  const { games, maxGames, megabytes, maxMegabytes } = usage;
  return (
    <>
      <Progress
        label={t("Room used")}
        done={games}
        total={maxGames}
        detail={t("{used, number} of {most, number} games", { used: games, most: maxGames })}
      />
      <Progress
        label={t("Text stored")}
        done={megabytes}
        total={maxMegabytes}
        detail={t("{used, number} of {most, number} MB", { used: megabytes, most: maxMegabytes })}
      />
      {usage.imports > 0 && (
        <p class="hint">
          {t("Imports running: {count} of the {most} allowed at once.", {
            count: usage.imports,
            most: usage.maxImports,
          })}
        </p>
      )}
    </>
  );
}

function OptionFields({ options, onChange }: { options: Options; onChange: (options: Options) => void }) {
  const collections = useLoad(() => call("collections.list", {}), []).value?.collections ?? [];
  const byHand = collections.filter(({ isMine, isSearch }) => isMine && !isSearch);
  return (
    <>
      {byHand.length > 0 && (
        <Select
          label={t("Also add to")}
          options={[
            { value: "", label: t("No collection") },
            ...byHand.map(({ collectionId, name }) => ({ value: collectionId, label: name })),
          ]}
          value={options.collectionId ?? ""}
          onChange={(id) => onChange({ ...options, collectionId: id || undefined })}
        />
      )}
      <EncodingSelect value={options.encoding} onChange={(encoding) => onChange({ ...options, encoding })} />
    </>
  );
}
