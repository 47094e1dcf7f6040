import { INITIAL_FEN } from "chessops/fen";
import { COLORS } from "chessops/types";
import { call, unlessMissing } from "../../api/call";
import { useServer } from "../../api/session";
import { isPossible, timelineOf } from "../../rules/timeline";
import { address } from "../../state/router";
import { useStore } from "../../state/store";
import { Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { MessagePage } from "../../ui/Page";
import { t } from "../../words/words";
import { NoSuchGame } from "../play/NoSuchGame";
import { AnalysisView } from "./AnalysisView";
import { pgnOfPosition } from "./moves/pgn";
import { plyInAddress } from "./paths";
import type { Source } from "./workbench";

async function gameSource(gameId: string, userId?: string): Promise<Source | null> {
  const game = await unlessMissing(call("library.game", { gameId }));
  if (!game) return null;
  const side = game.ownSide === "b" ? "black" : undefined;
  const pgn = game.ownPgn ?? game.pgn;
  const kind = { isGame: !game.isStudy, isReference: game.source === "reference" };
  return { ...game, ...kind, pgn, key: `${userId} ${game.gameId}`, side, ply: plyInAddress() };
}

async function boardSource(tournamentId: string, boardId: number, userId?: string): Promise<Source | null> {
  const game = await unlessMissing(call("tournaments.scoresheet", { tournamentId, boardId }));
  return game && { key: `${userId} ${tournamentId} ${boardId}`, pgn: game.pgn, isGame: true };
}

function lineSource(line: string, userId?: string): Source | null {
  const sans = timelineOf(line)?.flatMap(({ played }) => (played ? [played.san] : []));
  return sans ? { key: `${userId} ${line}`, pgn: `${sans.join(" ")} *\n`, ply: sans.length } : null;
}

export default function AnalysisScreen() {
  const { search, searchParams } = useStore(address);
  const userId = useServer().me?.userId;
  const gameId = searchParams.get("game");
  const tournamentId = searchParams.get("tournament");
  const line = searchParams.get("line");
  const fen = searchParams.get("fen")?.trim() || INITIAL_FEN;
  const isChess960 = searchParams.get("variant") === "chess960";
  const side = COLORS.find((color) => color === searchParams.get("side"));
  const load = useLoad(async (): Promise<Source | null> => {
    if (gameId) return gameSource(gameId, userId);
    if (tournamentId) return boardSource(tournamentId, Number(searchParams.get("board")), userId);
    if (line) return lineSource(line, userId);
    return isPossible(fen) ? { key: `${userId} ${fen}`, pgn: pgnOfPosition(fen, isChess960) } : null;
  }, [search]);

  const missing = gameId || tournamentId ? <NoSuchGame /> : <NoSuchPosition />;
  return (
    <Loaded load={load}>
      {(source) => (source ? <AnalysisView source={source} side={side ?? source.side} /> : missing)}
    </Loaded>
  );
}

function NoSuchPosition() {
  return (
    <MessagePage title={t("No such position")} icon="rook">
      <p>{t("This link does not hold a position that can be played. Check that you have all of it.")}</p>
      <a class="button primary" href="/analysis">
        {t("Open a fresh board")}
      </a>
    </MessagePage>
  );
}
