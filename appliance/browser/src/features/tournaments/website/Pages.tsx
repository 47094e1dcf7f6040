// The file's pages, made of the screens' own parts. The viewer's script shows one at a time.
import type { ComponentChildren } from "preact";
import type { SeasonTable, TournamentPrizes } from "../../../api/operations.gen";
import { Steppers } from "../../../board/layout/Steppers";
import { IconButton } from "../../../ui/buttons";
import { ClubMark } from "../../../ui/ClubMark";
import { day } from "../../../words/formats";
import { t } from "../../../words/words";
import { SeasonOutline, SeasonStandings } from "../events/SeasonScreen";
import { PrizeTables } from "../prizes/PrizeLists";
import { roundName } from "../stages";
import { Fixtures } from "../teams/Matches";
import type { Tournament } from "../tournament";
import { Bracket } from "../views/Bracket";
import { Rounds } from "../views/Rounds";
import { hasCrosstable, Standings } from "../views/Standings";
import { PostponedGames } from "../weeks/LooseEnds";
import { calendarDay, outline } from "../words";

export interface Published {
  /** Its id within the file. */
  anchor: string;
  tournament: Tournament;
  prizes?: TournamentPrizes;
  hasGames: boolean;
}

export function Pages({ season, tournaments }: { season?: SeasonTable; tournaments: Published[] }) {
  return (
    <>
      <header class="site-header">
        <ClubMark look="on-site" />
      </header>
      <main>
        {season && (
          <article id="season" class="page site-page">
            <h1>{season.settings.name}</h1>
            <SeasonOutline season={season} />
            <SeasonStandings season={season} />
          </article>
        )}
        {tournaments.map((one) => (
          <TournamentPage key={one.anchor} season={season} {...one} />
        ))}
        <ReplayPage />
      </main>
      <footer class="page hint">{t("Made with Rookhall on {day}.", { day: day(Date.now()) })}</footer>
    </>
  );
}

function TournamentPage({
  anchor,
  tournament,
  prizes,
  hasGames,
  season,
}: Published & { season?: SeasonTable }) {
  const isBegun = tournament.rounds.length > 0;
  const views: { name: string; label: string; content: ComponentChildren }[] = [
    {
      name: "standings",
      label: t("Standings"),
      content: (
        <>
          {isBegun && tournament.bracket && <Bracket tournament={tournament} />}
          <Standings tournament={tournament} />
          <PostponedGames tournament={tournament} />
        </>
      ),
    },
    {
      name: "crosstable",
      label: t("Crosstable"),
      content: hasCrosstable(tournament) && <Standings tournament={tournament} isCrosstable />,
    },
    {
      name: "games",
      label: t("Games"),
      content: (isBegun || tournament.league?.fixtures.length) && (
        <>
          <AllRounds {...{ anchor, tournament, hasGames }} />
          <Fixtures tournament={tournament} />
        </>
      ),
    },
    {
      name: "prizes",
      label: t("Prizes"),
      content: prizes && <PrizeTables tournament={tournament} prizes={prizes} />,
    },
  ].filter(({ content }) => content);
  return (
    <article id={anchor} class="page site-page">
      {season && (
        <a class="site-back" href="#season">
          {season.settings.name}
        </a>
      )}
      <h1>{tournament.settings.name}</h1>
      <p class="subtitle hint">{outline(tournament)}</p>
      <nav class="tabs" aria-label={tournament.settings.name}>
        {views.map(({ name, label }) => (
          <a key={name} href={`#${anchor}-${name}`}>
            {label}
          </a>
        ))}
      </nav>
      {views.map(({ name, content }) => (
        <div key={name} id={`${anchor}-${name}`} class={`site-view stack printed ${name}`}>
          {content}
        </div>
      ))}
    </article>
  );
}

function AllRounds({ anchor, tournament, hasGames }: Published) {
  const { rounds, roundDays } = tournament;
  return (
    <>
      {rounds.length > 1 && (
        <p class="site-round-links">
          {rounds.map(({ round, stage }) => (
            <a key={round} class="button" href={`#${anchor}-round-${round}`} aria-label={roundName(stage)}>
              {round}
            </a>
          ))}
        </p>
      )}
      {hasGames && <p class="hint needs-script">{t("Choose a game with an arrow to play through it.")}</p>}
      {rounds.map(({ round }) => (
        <div key={round} id={`${anchor}-round-${round}`} class="site-round stack">
          {roundDays[round] && <p class="hint">{calendarDay(roundDays[round])}</p>}
          <Rounds tournament={{ ...tournament, rounds: rounds.slice(0, round) }} />
        </div>
      ))}
    </>
  );
}

/** Empty, but for its words: the viewer has none of its own. */
function ReplayPage() {
  return (
    <article id="replay" class="page site-page needs-script">
      <a class="site-back" href="#replay">
        {t("Back")}
      </a>
      <div class="replay">
        <div class="replay-heading" />
        <div class="replay-board" role="img" aria-label={t("Chessboard")} />
        <div class="steppers">
          <Steppers canGoBack canGoOn onStep={() => {}} />
          <IconButton
            icon="flip"
            look="replay-flip"
            label={t("Flip", { context: "button: turn the board round" })}
          />
        </div>
        <div class="replay-moves card" />
      </div>
    </article>
  );
}
