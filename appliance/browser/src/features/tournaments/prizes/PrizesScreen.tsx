import { useState } from "preact/hooks";
import type { PrizeBand, PrizeDoubt, Prizes, TournamentPrizes } from "../../../api/operations.gen";
import { Button, IconButton } from "../../../ui/buttons";
import { Empty, Loaded } from "../../../ui/feedback/states";
import { Check } from "../../../ui/forms/Check";
import { attempt } from "../../../ui/hooks/useAction";
import type { ScreenProps } from "../../../ui/Page";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { DirectorsPage } from "../director/DirectorsPage";
import { nameOf, type Tournament } from "../tournament";
import { BandDialog } from "./BandDialog";
import { bandName } from "./bandName";
import { usePrizes, Winners } from "./PrizeLists";

const MOST_LISTS = 30;

export default function PrizesScreen({ id }: ScreenProps) {
  return (
    <DirectorsPage id={id} title={t("Prizes")}>
      {(tournament) => <LoadedPrizes tournament={tournament} />}
    </DirectorsPage>
  );
}

function LoadedPrizes({ tournament }: { tournament: Tournament }) {
  return <Loaded load={usePrizes(tournament)}>{(prizes) => <Lists {...{ tournament, prizes }} />}</Loaded>;
}

function Lists({ tournament, prizes }: { tournament: Tournament; prizes: TournamentPrizes }) {
  const { lists, isOneEach, year, version } = prizes;
  const [isAdding, setAdding] = useState(false);
  const bands = lists.map(({ band }) => band);
  // Based on the lists that are on show, which may be a moment behind the tournament.
  const save = (changed: Prizes) =>
    tournament.change("tournaments.setPrizes", {
      ifMatch: version,
      prizes: { bands, isOneEach, ...changed },
    });
  const without = (band: PrizeBand) => bands.filter((other) => other !== band);

  function moveUp(band: PrizeBand): void {
    const moved = without(band);
    moved.splice(bands.indexOf(band) - 1, 0, band);
    attempt(save({ bands: moved }));
  }

  return (
    <>
      {lists.length === 0 && (
        <Empty icon="medal">
          {t("A prize list names the best players overall, or of an age, rating or sex.")}
        </Empty>
      )}
      {lists.length > 1 && (
        <Check isChecked={isOneEach} onChange={(isChecked) => attempt(save({ isOneEach: isChecked }))}>
          {t("One prize each, from the highest list in which they win")}
        </Check>
      )}
      {lists.map((list, index) => {
        const name = bandName(list.band, year);
        return (
          <div key={`${index} ${name}`} class="card stack">
            <div class="round-heading">
              <h2>{name}</h2>
              {index > 0 && (
                <IconButton
                  icon="up"
                  label={t("Move {name} up", { name })}
                  onClick={() => moveUp(list.band)}
                />
              )}
              <IconButton
                icon="bin"
                label={t("Remove {name}", { name })}
                onClick={() => attempt(save({ bands: without(list.band) }))}
              />
            </div>
            <p class="hint">
              {t("{count, plural, one {# prize} other {# prizes}}", { count: list.band.places })}
            </p>
            {tournament.rounds.length > 0 && <Winners {...{ tournament, list, year }} />}
            <Doubts tournament={tournament} doubts={list.doubts ?? []} />
          </div>
        );
      })}
      <div class="button-row">
        <Button
          look="primary"
          icon="plus"
          disabled={lists.length >= MOST_LISTS}
          onClick={() => setAdding(true)}
        >
          {t("Add a prize list")}
        </Button>
        {lists.length > 0 && (
          <a class="button" href={`/tournaments/${tournament.tournamentId}/print?sheet=prizes`}>
            {t("Print", { context: "button" })}
          </a>
        )}
      </div>
      {isAdding && (
        <BandDialog
          year={year}
          onSubmit={(band) => save({ bands: [...bands, band] })}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}

function Doubts({ tournament, doubts }: { tournament: Tournament; doubts: PrizeDoubt[] }) {
  if (doubts.length === 0) return null;
  const lacking = (what: "lacksBirthYear" | "lacksRating" | "lacksSex") =>
    doubts.filter((doubt) => doubt[what]).map((doubt) => nameOf(tournament, doubt));
  const [noYear, noRating, noSex] = [lacking("lacksBirthYear"), lacking("lacksRating"), lacking("lacksSex")];
  return (
    <div class="callout warning">
      <div class="stack">
        {noYear.length > 0 && (
          <p>{t("Left out, with no year of birth: {names, list}.", { names: noYear })}</p>
        )}
        {noSex.length > 0 && (
          <p>{t("Left out, as their sex is not given: {names, list}.", { names: noSex })}</p>
        )}
        {noRating.length > 0 && <p>{t("Left out, with no rating: {names, list}.", { names: noRating })}</p>}
        {noYear.length + noSex.length > 0 && (
          <p>
            {rich("Fill these in under <link>Members</link>, while the tournament is open.", {
              link: <a href="/members" />,
            })}
          </p>
        )}
      </div>
    </div>
  );
}
