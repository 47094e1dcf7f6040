import type { ClassTerm, TermPupil } from "../../api/operations.gen";
import { ClubMark } from "../../ui/ClubMark";
import { Icon, type IconName } from "../../ui/Icon";
import type { Translator } from "../../words/translator";
import { homeTip } from "./homeTips";
import { type TermDates, WHOLE_DAY } from "./termDates";

interface Props {
  term: ClassTerm;
  dates: TermDates;
  pupil: TermPupil;
  /** Into the language that this page is printed in. */
  translator: Translator;
  /** For the coach to write on. */
  hasLines: boolean;
}

/** What the child has done. What they have not done is left out, and nobody is compared. */
function deedsOf(pupil: TermPupil, { t }: Translator): [IconName, string][] {
  const { lessonsAttended, lessons, puzzlesSolved, homeworkSolved, wins, draws, losses } = pupil;
  const games = wins + draws + losses;
  const deeds: [number, IconName, string][] = [
    [
      lessonsAttended,
      "calendar",
      lessonsAttended === lessons && lessons > 1
        ? t("{count, plural, one {Came to # lesson, and missed none} other {Came to all # lessons}}", {
            count: lessons,
            context: "said of a child",
          })
        : t("Came to {count, plural, one {# lesson} other {# lessons}}", {
            count: lessonsAttended,
            context: "said of a child",
          }),
    ],
    [
      puzzlesSolved,
      "bulb",
      t("Solved {count, plural, one {# puzzle} other {# puzzles}}", {
        count: puzzlesSolved,
        context: "said of a child",
      }),
    ],
    [
      homeworkSolved,
      "clipboard",
      t("Solved {count, plural, one {# homework task} other {# homework tasks}}", {
        count: homeworkSolved,
        context: "said of a child",
      }),
    ],
    [
      games,
      "people",
      t("Played {count, plural, one {# game} other {# games}} of chess", {
        count: games,
        context: "said of a child",
      }),
    ],
    [
      wins,
      "cup",
      t("Won {count, plural, one {# game} other {# games}}", { count: wins, context: "said of a child" }),
    ],
    [
      pupil.miniGames,
      "flag",
      t("Played {count, plural, one {# mini-game} other {# mini-games}}", {
        count: pupil.miniGames,
        context: "said of a child",
      }),
    ],
  ];
  return deeds.filter(([count]) => count > 0).map(([, icon, words]) => [icon, words]);
}

function period({ first, last }: TermDates, today: string, { t, locale }: Translator): string {
  const shown = (day: string) => new Date(day).toLocaleDateString(locale, WHOLE_DAY);
  const end = last && last < today ? last : today;
  if (first && first <= end) return t("From {first} to {last}", { first: shown(first), last: shown(end) });
  return t("Up to {day}", { day: shown(end), context: "a date" });
}

export function FamilyPage({ term, dates, pupil, translator, hasLines }: Props) {
  const { t, say } = translator;
  const name = pupil.realName;
  const deeds = deedsOf(pupil, translator);
  const learned = term.stages.filter(({ stageId }) => pupil.stagesDone.includes(stageId));
  const next = term.stages.find((stage) => !learned.includes(stage));
  return (
    <article class="family-page" lang={translator.language}>
      <ClubMark look="" />
      <header>
        <Icon name="rook" />
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p>{t("Chess with {className}", { className: term.className })}</p>
        <p class="hint">{period(dates, term.today, translator)}</p>
      </header>
      <p>
        {deeds.length > 0 || pupil.stars > 0
          ? t("Dear family, here is what {name} has done in chess. It is something to be proud of!", { name })
          : t("Dear family, {name} is very welcome in our chess class.", { name })}
      </p>
      {deeds.length > 0 && (
        <ul class="family-deeds">
          {deeds.map(([icon, words]) => (
            <li key={icon}>
              <Icon name={icon} />
              {words}
            </li>
          ))}
        </ul>
      )}
      {pupil.stars > 0 && (
        <section>
          <h3>{t("Learning the game")}</h3>
          <p>
            {t("{name} has earned {count, plural, one {# star} other {# stars}} so far.", {
              name,
              count: pupil.stars,
            })}{" "}
            {next &&
              t("Coming next: {stage}", { stage: say(next.title), context: "a stage of the first steps" })}
          </p>
          <ul class="family-stages">
            {learned.map(({ stageId, title }) => (
              <li key={stageId}>
                <Icon name="check" />
                {say(title)}
              </li>
            ))}
          </ul>
        </section>
      )}
      <section>
        <h3>{t("Something to try at home")}</h3>
        <p>{homeTip(translator, pupil.mistake)}</p>
      </section>
      {hasLines && (
        <section>
          <h3>{t("A word from the coach")}</h3>
          <hr />
          <hr />
        </section>
      )}
    </article>
  );
}
