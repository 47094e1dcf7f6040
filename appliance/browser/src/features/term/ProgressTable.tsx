import { useState } from "preact/hooks";
import type { ClassTerm, TermPupil } from "../../api/operations.gen";
import { Button } from "../../ui/buttons";
import { type Column, DataTable } from "../../ui/figures/DataTable";
import { Icon } from "../../ui/Icon";
import { figure } from "../../words/formats";
import { t } from "../../words/words";
import { THEME_NAMES } from "../training/insights/insightWords";
import { NotesDialog, type Subject } from "./NotesDialog";

interface Props {
  classId: string;
  term: ClassTerm;
  onChanged: () => void;
}

const NOTHING = <span class="muted">–</span>;

function outOf(part: number, whole: number) {
  if (whole === 0) return NOTHING;
  return (
    <>
      {figure(part)}
      <span class="muted"> / {figure(whole)}</span>
    </>
  );
}

function share(heading: string, of: (pupil: TermPupil) => [number, number]): Column<TermPupil> {
  return { heading, isFigure: true, cell: (pupil) => outOf(...of(pupil)), sortBy: (pupil) => of(pupil)[0] };
}

const gamesOf = ({ wins, draws, losses }: TermPupil) => wins + draws + losses;
const mistakeOf = ({ mistake }: TermPupil) => THEME_NAMES[mistake ?? ""] ?? "";
const notesCount = (count: number) => t("{count, plural, one {# note} other {# notes}}", { count });

export function ProgressTable({ classId, term, onChanged }: Props) {
  const [subject, setSubject] = useState<Subject>();
  const name = ({ userId, realName, notes }: TermPupil) => (
    <button type="button" class="term-pupil" onClick={() => setSubject({ userId, name: realName })}>
      <bdi>{realName}</bdi>
      {notes > 0 && <Icon name="pencil" />}
      {notes > 0 && <span class="visually-hidden">{notesCount(notes)}</span>}
    </button>
  );
  const columns: Column<TermPupil>[] = [
    { heading: t("Pupil"), cell: name, sortBy: (pupil) => pupil.realName },
    share(t("Present", { context: "column: at how many lessons" }), (pupil) => [
      pupil.lessonsAttended,
      pupil.lessons,
    ]),
    share(t("Stages", { context: "column: of the first steps" }), (pupil) => [
      pupil.stagesDone.length,
      term.stages.length,
    ]),
    share(t("Puzzles"), (pupil) => [pupil.puzzlesSolved, pupil.puzzlesTried]),
    {
      heading: t("Puzzle rating"),
      isFigure: true,
      cell: (pupil) => pupil.puzzleRating ?? NOTHING,
      sortBy: (pupil) => pupil.puzzleRating ?? 0,
    },
    share(t("Homework"), (pupil) => [pupil.homeworkSolved, pupil.homeworkTasks]),
    share(t("Games won"), (pupil) => [pupil.wins, gamesOf(pupil)]),
    {
      heading: t("Mini-games"),
      isFigure: true,
      cell: (pupil) => (pupil.miniGames > 0 ? figure(pupil.miniGames) : NOTHING),
      sortBy: (pupil) => pupil.miniGames,
    },
    { heading: t("Commonest mistake"), cell: (pupil) => mistakeOf(pupil) || NOTHING, sortBy: mistakeOf },
  ];

  return (
    <>
      <p class="hint">{t("Tap a name for your private notes.")}</p>
      <div class="term-table">
        <DataTable
          label={t("Progress", { context: "of a class's pupils" })}
          columns={columns}
          rows={term.pupils}
          keyOf={(pupil) => pupil.userId}
        />
      </div>
      <p class="hint">
        {t(
          "Puzzles are solved out of tried, and homework is tasks solved out of set. Stages and ratings are today's, whatever the dates. Mistakes come from reviewed games.",
        )}
      </p>
      {term.formerPupils.length > 0 && (
        <section class="stack spaced">
          <h2>{t("Notes on pupils who have left")}</h2>
          <ul class="rows">
            {term.formerPupils.map(({ userId, name, notes }) => (
              <li key={userId} class="row">
                <bdi class="row-words">{name}</bdi>
                <Button look="small" onClick={() => setSubject({ userId, name, hasLeft: true })}>
                  {notesCount(notes)}
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {subject && (
        <NotesDialog
          classId={classId}
          subject={subject}
          onClose={() => {
            setSubject(undefined);
            onChanged();
          }}
        />
      )}
    </>
  );
}
