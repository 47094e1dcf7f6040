import { call, unlessMissing } from "../../../api/call";
import type { ClubGame, ClubHistory } from "../../../api/operations.gen";
import { lastOf } from "../../../rules/lists";
import { ConfirmButton } from "../../../ui/dialogs/Confirm";
import { Loaded } from "../../../ui/feedback/states";
import { LineChart } from "../../../ui/figures/charts";
import { Field } from "../../../ui/forms/Form";
import { useLoad } from "../../../ui/hooks/useLoad";
import { MessagePage, Page, type ScreenProps } from "../../../ui/Page";
import { day, decimal, facts } from "../../../words/formats";
import { t } from "../../../words/words";
import { inReadersWords } from "../../accounts/names/standIns";
import { signed } from "./signed";

export default function ClubRatingScreen({ id }: ScreenProps) {
  const load = useLoad(() => unlessMissing(call("clubRatings.history", { memberId: id })), [id]);
  return (
    <Loaded load={load}>
      {(history) => (history ? <History history={history} onChange={load.reload} /> : <Nobody />)}
    </Loaded>
  );
}

function Nobody() {
  return (
    <MessagePage title={t("No club rating")} icon="medal">
      <p>{t("This player has no games on wooden boards that you can see.")}</p>
      <a class="button primary" href="/leaderboards">
        {t("See the leaderboards")}
      </a>
    </MessagePage>
  );
}

interface Props {
  history: ClubHistory;
  onChange: () => void;
}

function History({ history, onChange }: Props) {
  const { player, games, seed } = history;
  const unlisted = player.games - games.length;
  return (
    <Page
      title={inReadersWords(player.name)}
      width="medium"
      actions={<a href="/leaderboards">{t("Leaderboards")}</a>}
    >
      <section class="card stack">
        <h2>
          {t("Club rating: {rating}", { rating: player.isProvisional ? `${player.rating}?` : player.rating })}
        </h2>
        {games.length > 1 && <Chart games={[...games].reverse()} />}
        <p class="hint">
          {t("{count, plural, one {From # rated game.} other {From # rated games.}}", {
            count: player.games,
          })}{" "}
          {seed !== undefined && t("It started at {rating}.", { rating: seed })}{" "}
          {player.isProvisional && t("The ? means that it is a first guess, which settles with more games.")}
        </p>
      </section>
      <h2 class="spaced">{t("Games")}</h2>
      <p class="hint">{t("Each change is K × (score − expected score), rounded.")}</p>
      <ol class="rows">
        {games.map((game) => (
          <Game key={game.number} game={game} />
        ))}
      </ol>
      {unlisted > 0 && (
        <p class="hint">
          {t(
            "{count, plural, one {# more game is private or too old to list.} other {# more games are private or too old to list.}}",
            { count: unlisted },
          )}
        </p>
      )}
      {history.canChangeSeed && <SeedButton history={history} onChange={onChange} />}
    </Page>
  );
}

function Chart({ games }: { games: ClubGame[] }) {
  const ratings = games.map(({ rating }) => rating);
  return (
    <LineChart
      summary={t("Rating chart: from {first} to {last}, at best {best}", {
        first: ratings[0] ?? 0,
        last: lastOf(ratings) ?? 0,
        best: Math.max(...ratings),
      })}
      data={games.map(({ rating, countedAt }) => ({
        value: rating,
        label: day(countedAt),
        title: t("{rating} on {date}", { rating, date: day(countedAt) }),
      }))}
    />
  );
}

function outcome({ score, opponent, opponentRating }: ClubGame): string {
  const named = inReadersWords(opponent);
  if (score === 1) return t("Beat {opponent} ({rating})", { opponent: named, rating: opponentRating });
  if (score === 0) return t("Lost to {opponent} ({rating})", { opponent: named, rating: opponentRating });
  return t("Drew with {opponent} ({rating})", { opponent: named, rating: opponentRating });
}

function Game({ game }: { game: ClubGame }) {
  const { k, score, expectedScore, change } = game;
  const sum = `${k} × (${score === 0.5 ? "½" : score} − ${decimal(expectedScore, 3)}) ≈ ${signed(change)}`;
  return (
    <li class="row">
      <div class="row-words">
        <a href={`/tournaments/${game.tournamentId}`}>{outcome(game)}</a>
        <span class="hint">{facts([game.tournament, day(game.countedAt)])}</span>
        <span class="hint">{sum}</span>
      </div>
      <span class="figure">{game.rating}</span>
    </li>
  );
}

function SeedButton({ history: { player, seed }, onChange }: Props) {
  const save = (field: (name: string) => string) =>
    call("clubRatings.changeSeed", { memberId: player.memberId, rating: Number(field("rating")) || 0 }).then(
      onChange,
    );
  return (
    <ConfirmButton
      label={t("Correct the starting rating")}
      title={t("Correct the starting rating")}
      submitLabel={t("Save")}
      onSubmit={save}
    >
      <Field
        name="rating"
        label={t("Rating")}
        initial={String(seed ?? "")}
        hint={t("All games since are rated again, so opponents' ratings change too.")}
      />
    </ConfirmButton>
  );
}
