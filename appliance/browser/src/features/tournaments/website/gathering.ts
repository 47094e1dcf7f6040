// Reads all that goes into a file, as the screens would be given it.
import { call } from "../../../api/call";
import type {
  BoardMoves,
  SeasonTable,
  TournamentDetails,
  TournamentMovesPage,
  TournamentPrizes,
  TournamentStandings,
} from "../../../api/operations.gen";
import { t } from "../../../words/words";

const MOST_TRIES = 5;

export interface Gathered {
  details: TournamentDetails;
  standings: TournamentStandings;
  prizes?: TournamentPrizes;
  games: BoardMoves[];
}

export interface Contents {
  season?: SeasonTable;
  tournaments: Gathered[];
}

/** They must be of one version, or the rounds would not add up to the standings. */
async function tablesOf(tournamentId: string) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const [details, standings] = await Promise.all([
      call("tournaments.get", { tournamentId }),
      call("tournaments.standings", { tournamentId }),
    ]);
    const prizes = details.hasPrizes ? await call("tournaments.prizes", { tournamentId }) : undefined;
    if (details.version === standings.version && details.version === (prizes ?? details).version)
      return { details, standings, prizes };
  }
  throw new Error(t("Results are coming in too fast. Try again in a moment."));
}

async function gamesOf(tournamentId: string): Promise<BoardMoves[]> {
  const games: BoardMoves[] = [];
  let after: number | undefined = 0;
  while (after !== undefined) {
    const page: TournamentMovesPage = await call("tournaments.moves", { tournamentId, after });
    games.push(...page.games);
    after = page.nextAfter;
  }
  return games;
}

async function gather(tournamentId: string): Promise<Gathered> {
  return { ...(await tablesOf(tournamentId)), games: await gamesOf(tournamentId) };
}

export async function gatherTournament(tournamentId: string): Promise<Contents> {
  return { tournaments: [await gather(tournamentId)] };
}

export async function gatherSeason(seasonId: string): Promise<Contents> {
  const season = await call("seasons.get", { seasonId });
  const tournaments: Gathered[] = [];
  for (const { tournamentId } of season.tournaments) tournaments.push(await gather(tournamentId));
  return { season, tournaments };
}
