import { useEffect, useState } from "preact/hooks";
import { call } from "../api/call";
import type { ProposedBoard, RoundProposal } from "../api/operations.gen";
import { Confirm } from "../ui/Confirm";
import { Icon } from "../ui/Icon";
import { Loaded, Problem } from "../ui/states";
import { useAction } from "../ui/useAction";
import { useLoad } from "../ui/useLoad";
import { ColorHeadings } from "./Rounds";
import { entrantAt, hasCode, nameAt, type Tournament } from "./tournament";
import { byeInWords, points } from "./words";

// The button is where "Pair" just was, so a double tap would start the round unseen.
const UNARMED_MS = 500;
const MOST_NAMED = 5;

interface Props {
  tournament: Tournament;
  onClose: () => void;
}

async function propose(tournamentId: string): Promise<RoundProposal & { isByHand?: boolean }> {
  try {
    return await call("tournaments.proposal", { tournamentId });
  } catch (error) {
    if (!hasCode(error, "NO_LEGAL_PAIRING")) throw error;
    return { ...(await call("tournaments.proposal", { tournamentId, byHand: true })), isByHand: true };
  }
}

/** The next round, to be looked over and changed before anybody else sees it. */
export function Proposal({ tournament, onClose }: Props) {
  const load = useLoad(() => propose(tournament.tournamentId), [tournament.version]);
  return (
    <>
      <h2>{tournament.nextRoundName}: check the pairing</h2>
      {load.value?.isByHand && (
        <div class="callout warning">
          <p>
            The rules allow no pairing: too many players have already met. Pair this round by hand, starting
            from the one below, or finish the tournament here.
          </p>
        </div>
      )}
      <Loaded load={load}>{(proposal) => <Draft {...{ tournament, proposal, onClose }} />}</Loaded>
      {!load.value && (
        <button type="button" class="button" onClick={onClose}>
          Back
        </button>
      )}
    </>
  );
}

function Draft({ tournament, proposal, onClose }: Props & { proposal: RoundProposal }) {
  const [boards, setBoards] = useState(proposal.boards);
  const [picked, setPicked] = useState<number>();
  const [breach, setBreach] = useState<string>();
  const [isArmed, setArmed] = useState(false);
  const action = useAction();
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), UNARMED_MS);
    return () => clearTimeout(timer);
  }, []);
  const canUseScreens = ({ white, black }: ProposedBoard) =>
    [white, black].every((player) => player && entrantAt(tournament, player)?.userId);

  function pick(player: number): void {
    setPicked(picked ? undefined : player);
    if (!picked) return;
    const swap = (one: number) => ({ [picked]: player, [player]: picked })[one] ?? one;
    setBoards(
      boards.map((before) => {
        const after = { white: swap(before.white), black: before.black && swap(before.black) };
        const isWanted = canUseScreens(before) ? before.onServer : tournament.settings.onServer;
        return { ...after, onServer: isWanted && canUseScreens(after) };
      }),
    );
  }

  const toggle = (board: ProposedBoard) =>
    setBoards(boards.map((other) => (other === board ? { ...board, onServer: !board.onServer } : other)));
  const start = (despiteRules: boolean) =>
    tournament.change("tournaments.startRound", {
      ifMatch: proposal.version,
      boards: boards.map((board) => ({ ...board, onServer: Boolean(board.onServer) })),
      despiteRules,
    });
  const tryToStart = () =>
    start(false).catch((error) =>
      hasCode(error, "BREAKS_THE_RULES") ? setBreach(error.message) : Promise.reject(error),
    );
  const player = (number: number) => (
    <button type="button" class="board-name" aria-pressed={number === picked} onClick={() => pick(number)}>
      {nameAt(tournament, number)}
      {tournament.rounds.length > 0 && (
        <span class="hint">{points(entrantAt(tournament, number)?.points ?? 0)}</span>
      )}
    </button>
  );

  return (
    <>
      <NotReady {...{ tournament, boards }} players={proposal.offline} why="Rookhall is not open for" />
      <NotReady {...{ tournament, boards }} players={proposal.busy} why="Another game is still on for" />
      <p class="hint" aria-live="polite">
        {picked
          ? `Now tap whoever should change places with ${nameAt(tournament, picked)}.`
          : "Nobody sees this yet. To swap two players, tap one and then the other."}
      </p>
      <ul class="rows boards">
        <ColorHeadings />
        {boards.map((board, place) => (
          <li key={place} class="board-row">
            {canUseScreens(board) ? (
              <button
                type="button"
                class="board-place"
                aria-label={`${nameAt(tournament, board.white)} v ${nameAt(tournament, board.black)} on screens`}
                aria-pressed={Boolean(board.onServer)}
                onClick={() => toggle(board)}
              >
                <Icon name={board.onServer ? "screen" : "grid"} />
              </button>
            ) : (
              <span class="board-place">{board.black && <Icon name="grid" />}</span>
            )}
            {player(board.white)}
            <span class="board-result">{board.black && "v"}</span>
            {board.black ? (
              player(board.black)
            ) : (
              <span class="board-name muted">{byeInWords(tournament)}</span>
            )}
          </li>
        ))}
      </ul>
      {boards.some(canUseScreens) && <p class="hint">Tap a board's picture to choose screens or wood.</p>}
      <div class="next-step">
        <Problem text={action.problem} />
        <button type="button" class="button large" onClick={onClose}>
          Back
        </button>
        <button
          type="button"
          class="button primary large"
          disabled={!isArmed}
          aria-busy={action.isBusy}
          onClick={() => action.run(tryToStart)}
        >
          Start the games
        </button>
      </div>
      {breach && (
        <Confirm
          title="This breaks the pairing rules"
          submitLabel="Start anyway"
          onSubmit={() => start(true)}
          onClose={() => setBreach(undefined)}
        >
          <p>{breach}</p>
        </Confirm>
      )}
    </>
  );
}

function NotReady(props: {
  tournament: Tournament;
  boards: ProposedBoard[];
  players: number[];
  why: string;
}) {
  const onScreens = props.boards.flatMap(({ white, black, onServer }) => (onServer ? [white, black] : []));
  const names = props.players
    .filter((player) => onScreens.includes(player))
    .map((player) => nameAt(props.tournament, player));
  if (names.length === 0) return null;
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return (
    <div class="callout warning">
      <p>
        {props.why} {names.slice(0, MOST_NAMED).join(", ") + more}. With no move in three minutes, a game on
        screens is forfeited.
      </p>
    </div>
  );
}
