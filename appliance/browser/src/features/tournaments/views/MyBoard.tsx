import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { TournamentBoard, TournamentEntrant } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { Piece } from "../../../board/Piece";
import { lastOf } from "../../../rules/lists";
import { preference } from "../../../state/preference";
import { useStore } from "../../../state/store";
import { Button } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Select } from "../../../ui/forms/Select";
import { attempt } from "../../../ui/hooks/useAction";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { roundName } from "../stages";
import {
  byName,
  isArenaPairing,
  isDirector,
  isOn,
  isOutstanding,
  isPending,
  nameAt,
  nameOf,
  type Tournament,
} from "../tournament";
import { gameName, postponement } from "../weeks/games";
import { byeInWords, pointsInWords, RESULTS } from "../words";

// Someone with no account picks their name once on their phone.
const followed = preference("followedEntrant", "");

/** What one player needs to know now: their table, colour and opponent. */
export function MyBoard({ tournament }: { tournament: Tournament }) {
  const { tournamentId, entrants, settings, phase } = tournament;
  const myId = useServer().me?.userId;
  const chosen = useStore(followed);
  const [isLeaving, setLeaving] = useState(false);
  const keyOf = ({ entrantId }: TournamentEntrant) => `${tournamentId} ${entrantId}`;
  const own = entrants.find(({ userId }) => userId && userId === myId);
  const entrant = own ?? entrants.find((one) => keyOf(one) === chosen);
  const isArenaUnderWay = settings.format === "arena" && phase !== "entering";
  const isOver =
    phase === "complete" || phase === "closed" || (isArenaUnderWay && !isArenaPairing(tournament));
  const mayComeBack = settings.isOpenToJoin || settings.format === "arena";
  const send = (name: "tournaments.join" | "tournaments.leave") =>
    call(name, { tournamentId }).then(tournament.refresh);
  const join = () => attempt(send("tournaments.join"));
  const leave = (
    <Button
      look="small quiet"
      onClick={() => (isArenaUnderWay ? attempt(send("tournaments.leave")) : setLeaving(true))}
    >
      {isArenaUnderWay ? t("Take a rest") : t("Leave the tournament")}
    </Button>
  );
  const nameless = byName(tournament).filter(({ userId }) => !userId);
  const isVisitor = !own && !isDirector(tournament);
  const isDoorOpen = settings.isOpenToJoin && tournament.takesEntries;
  const mayJoin = isVisitor && (tournament.hasYourName || (isDoorOpen && !entrant));

  return (
    <>
      {entrant && (
        <Situation tournament={tournament} entrant={entrant}>
          {!isOver && own?.mayComeBack && (
            <Button look="primary" onClick={join}>
              {t("Come back", { context: "button: be paired again" })}
            </Button>
          )}
          {!isOver && own && !own.withdrawn && leave}
        </Situation>
      )}
      {mayJoin && !isOver && (
        <Button look="primary large" onClick={join}>
          {t("Join the tournament")}
        </Button>
      )}
      {isVisitor && nameless.length > 0 && !isOver && (
        <Select
          label={t("Already on the list? Find your table")}
          options={[
            { value: "", label: t("Choose your name…") },
            ...nameless.map((one) => ({ value: keyOf(one), label: one.name })),
          ]}
          value={entrant ? chosen : ""}
          onChange={(key) => followed.set(key)}
        />
      )}
      {isLeaving && (
        <Confirm
          title={t("Leave the tournament?")}
          submitLabel={t("Leave", { context: "button: leave the tournament" })}
          isDangerous
          onSubmit={() => send("tournaments.leave")}
          onClose={() => setLeaving(false)}
        >
          <p>
            {t("You will get no more games.")}{" "}
            {mayComeBack ? t("You can come back.") : t("Only the director can bring you back.")}
          </p>
        </Confirm>
      )}
    </>
  );
}

interface Props {
  tournament: Tournament;
  entrant: TournamentEntrant;
}

function Situation({ tournament, entrant, children }: Props & { children: ComponentChildren }) {
  const round = lastOf(tournament.rounds);
  const board = lastOf(round?.boards.filter((one) => isOn(one, entrant.startNumber)));
  const isPlaying = board && isPending(board);
  return (
    <section class={`card my-board  ${isPlaying ? "playing" : ""}`} aria-label={t("Your game")}>
      <div class="my-board-words" aria-live="polite">
        <p class="hint">
          {nameOf(tournament, entrant)} · {round && `${roundName(round.stage)} · `}
          {pointsInWords(entrant.points)}
        </p>
        {isPlaying ? (
          <Seat {...{ tournament, entrant, board }} />
        ) : (
          <Waiting {...{ tournament, entrant, board }} />
        )}
      </div>
      {!isPlaying && children}
    </section>
  );
}

function Seat({ tournament, entrant, board }: Props & { board: TournamentBoard }) {
  const color = board.white === entrant.startNumber ? "white" : "black";
  const opponent = nameAt(tournament, color === "white" ? board.black : board.white);
  const table = board.table ? t("Table {table}", { table: board.table }) : t("Ask for a table");
  return (
    <>
      <p class="my-board-headline">{board.gameId ? t("On your screen") : table}</p>
      <p class="my-board-color">
        <Piece piece={{ color, role: "king" }} />
        <span>
          {rich("You are <strong>{side, side}</strong> against <strong>{opponent}</strong>", {
            side: color,
            opponent,
            strong: <strong />,
          })}
        </span>
      </p>
      {board.gameId && (
        <a class="button primary large" href={`/game/${board.gameId}`}>
          {t("Go to your game")}
        </a>
      )}
    </>
  );
}

function Waiting({ tournament, entrant, board }: Props & { board?: TournamentBoard }) {
  const last =
    board?.result &&
    `${nameAt(tournament, board.white)} ${RESULTS[board.result]} ${nameAt(tournament, board.black)}`;
  return (
    <>
      <p>
        <strong>{whatNext({ tournament, entrant })}</strong>
      </p>
      {board && isOutstanding(board) && (
        <p>
          {gameName(tournament, board)} · {postponement(board)}
        </p>
      )}
      {board && !isOutstanding(board) && (
        <p>{last ?? `${t("No game this round")} · ${byeInWords(tournament)}`}</p>
      )}
    </>
  );
}

function whatNext({ tournament, entrant }: Props): string {
  const { phase, settings, bracket, rounds } = tournament;
  if (phase === "complete" || phase === "closed") return t("The tournament is over. Well played!");
  if (entrant.mayComeBack) return t("You are not being paired.");
  if (entrant.withdrawn) return t("You are not being paired. Ask the director to bring you back.");
  if (phase === "entering") return t("You are in. Your first game will show here.");
  const matches = bracket?.flatMap((stage) => stage.matches) ?? [];
  const isOut = matches.some(
    ({ games, winner }) =>
      winner && winner !== entrant.startNumber && games.some((game) => isOn(game, entrant.startNumber)),
  );
  if (isOut) return t("You are out of the knockout. Well played!");
  if (isArenaPairing(tournament))
    return t("Keep this open. You get a game when someone is free, until time is up.");
  if (settings.format === "arena") return t("No more games will start.");
  return entrant.byes[rounds.length + 1]
    ? t("You miss the next round.")
    : t("Your next game will show here.");
}
