import { call } from "../../../api/call";
import type { MiniGameState, Preview } from "../../../api/operations.gen";
import { isOver } from "../../play/seats";

function summaryOf(game: Preview | MiniGameState) {
  const { paused } = game;
  if ("miniGameId" in game)
    return { paused, isOver: Boolean(game.ending), playerIds: [game.whiteId, game.blackId] };
  const { white, black } = game.players;
  return { paused, isOver: isOver(game), playerIds: [white.claimedBy ?? [], black.claimedBy ?? []].flat() };
}

function unfinishedAmong(games: (Preview | MiniGameState)[]) {
  return games.map(summaryOf).filter((game) => !game.isOver);
}

/** A result makes way once one of its players is in a game of the other kind. */
function stillOnShow<Game extends Preview | MiniGameState>(
  games: Game[],
  others: (Preview | MiniGameState)[],
) {
  const movedOn = unfinishedAmong(others).flatMap(({ playerIds }) => playerIds);
  return games.filter((game) => {
    const { isOver, playerIds } = summaryOf(game);
    return !isOver || !playerIds.some((userId) => movedOn.includes(userId));
  });
}

/** Everything that a class is doing now. */
export async function lookRound(classId: string) {
  const [{ boards, receivedAt }, { boards: miniGames }, { desks }] = await Promise.all([
    call("classes.boards", { classId }).then((reply) => ({ ...reply, receivedAt: performance.now() })),
    call("minigames.boards", { classId }),
    call("room.glance", { classId }),
  ]);
  const withOutsiders = desks
    .flatMap(({ game }) => game ?? [])
    .filter((game) => !boards.some(({ gameId }) => gameId === game.gameId));
  return {
    receivedAt,
    boards: [
      ...stillOnShow(boards, miniGames),
      ...new Map(withOutsiders.map((game) => [game.gameId, game])).values(),
    ],
    miniGames: stillOnShow(miniGames, boards),
    /** Those that the coach can pause. */
    unfinished: unfinishedAmong([...boards, ...miniGames]),
    desks: desks.filter(({ game, miniGameId }) => !game && !miniGameId),
  };
}
