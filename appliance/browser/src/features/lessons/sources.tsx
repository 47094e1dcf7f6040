import { call } from "../../api/call";
import type { ReadLesson } from "../../api/operations.gen";
import { Dialog } from "../../ui/dialogs/Dialog";
import { MenuItem } from "../../ui/dialogs/MenuItem";
import { Empty, Loaded, Problem } from "../../ui/feedback/states";
import { Progress } from "../../ui/figures/Progress";
import { FileDrop } from "../../ui/forms/FileDrop";
import { useAction } from "../../ui/hooks/useAction";
import { useLoad } from "../../ui/hooks/useLoad";
import { t } from "../../words/words";

const LONGEST_NAME = 100;

interface Props {
  into?: string;
  onRead: (read: ReadLesson) => void;
  onClose: () => void;
}

function nameOf(file: File): string {
  const stem = file.name.replace(/(\.(pgn|txt|zip|gz|zst))+$/i, "").replaceAll("_", " ");
  return [...stem].slice(0, LONGEST_NAME).join("");
}

export function FromFile({ into, onRead, onClose }: Props) {
  const action = useAction();
  const read = (file: File) => call("lessons.fromPgn", { into, name: nameOf(file) }, file).then(onRead);

  return (
    <Dialog title={t("From a PGN file or a Lichess study")} onClose={onClose}>
      <FileDrop
        label={t("Choose a PGN file")}
        accept=".pgn,.txt,.zip,.gz,.zst"
        onFiles={([file]) => file && action.run(() => read(file))}
      >
        {t("Each game becomes a chapter, with its comments, arrows and variations.")}
      </FileDrop>
      <p class="hint">{t("On Lichess, open the study's share tab and download the study's PGN.")}</p>
      {action.isBusy && <Progress label={t("Reading the file")} />}
      <Problem text={action.problem} />
    </Dialog>
  );
}

export function FromCollection({ into, onRead, onClose }: Props) {
  const load = useLoad(() => call("collections.list", {}), []);
  const action = useAction();
  const read = (collectionId: string) => call("lessons.fromCollection", { collectionId, into }).then(onRead);

  return (
    <Dialog title={t("From a collection")} onClose={onClose}>
      <Loaded load={load}>
        {({ collections }) =>
          collections.length === 0 ? (
            <Empty icon="folder">{t("You have no collections yet. They are kept in the library.")}</Empty>
          ) : (
            <>
              <p class="hint">{t("Each of its games and positions becomes a chapter.")}</p>
              <div class="menu">
                {collections.map(({ collectionId, name }) => (
                  <MenuItem
                    key={collectionId}
                    icon="folder"
                    onPress={() => action.run(() => read(collectionId))}
                  >
                    {name}
                  </MenuItem>
                ))}
              </div>
            </>
          )
        }
      </Loaded>
      {action.isBusy && <Progress label={t("Loading…")} />}
      <Problem text={action.problem} />
    </Dialog>
  );
}
