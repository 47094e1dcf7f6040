import { INITIAL_FEN } from "chessops/fen";
import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import { Editor } from "../../../board/editor/Editor";
import { MiniBoard } from "../../../board/MiniBoard";
import { fenOf, STANDARD_SETUP, setupOf, setupProblem } from "../../../rules/setup";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Loaded, Problem } from "../../../ui/feedback/states";
import { Select } from "../../../ui/forms/Select";
import { useLoad } from "../../../ui/hooks/useLoad";
import { say, t } from "../../../words/words";

interface Props {
  onChoose: (fen: string) => void;
  onClose: () => void;
}

export function EditorDialog({ fen, onChoose, onClose }: Props & { fen: string }) {
  const [setup, setSetup] = useState(setupOf(fen) ?? STANDARD_SETUP);
  const problem = setupProblem(setup);

  function choose(): void {
    onChoose(fenOf(setup));
    onClose();
  }

  return (
    <Dialog title={t("Set up a position")} look="for-setup" onClose={onClose}>
      <div class="setup">
        <Editor setup={setup} onChange={setSetup} />
        <div class="stack">
          <Problem text={problem} />
          <Button look="primary" disabled={Boolean(problem)} onClick={choose}>
            {t("Use this position")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

export function ChapterDialog({ onChoose, onClose }: Props) {
  const load = useLoad(() => call("lessons.list", {}), []);
  const [chosenId, setChosenId] = useState<string>();
  const lessonId = chosenId ?? load.value?.lessons[0]?.lessonId;

  function choose(fen: string): void {
    onChoose(fen);
    onClose();
  }

  return (
    <Dialog title={t("From a lesson")} onClose={onClose}>
      <Loaded load={load}>
        {({ lessons }) => (
          <Select
            label={t("Lesson")}
            options={lessons.map(({ lessonId, name }) => ({ value: lessonId, label: say(name) }))}
            value={lessonId ?? ""}
            onChange={setChosenId}
          />
        )}
      </Loaded>
      {lessonId && <Chapters lessonId={lessonId} onChoose={choose} />}
    </Dialog>
  );
}

export function canStartAGame(fen: string): boolean {
  const setup = setupOf(fen);
  return fen !== INITIAL_FEN && setup !== undefined && !setupProblem(setup);
}

function Chapters({ lessonId, onChoose }: { lessonId: string; onChoose: (fen: string) => void }) {
  const load = useLoad(async () => {
    const { chapters } = await call("lessons.get", { lessonId });
    return chapters
      .filter(({ variant }) => variant === "standard")
      .map(({ chapterId, name, nodes }) => ({ chapterId, name, fen: nodes[0]?.fen ?? INITIAL_FEN }))
      .filter(({ fen }) => canStartAGame(fen));
  }, [lessonId]);
  return (
    <Loaded load={load}>
      {(chapters) =>
        chapters.length === 0 ? (
          <p class="muted">{t("This lesson has no set position to play from. A game needs both kings.")}</p>
        ) : (
          <div class="class-boards">
            <ul class="previews">
              {chapters.map(({ chapterId, name, fen }) => (
                <li key={chapterId}>
                  <button type="button" class="preview" onClick={() => onChoose(fen)}>
                    <MiniBoard fen={fen} />
                    <span class="clamped">{say(name)}</span>
                  </button>
                </li>
              ))}
            </ul>
          </div>
        )
      }
    </Loaded>
  );
}
