import { useEffect, useState } from "preact/hooks";
import { call } from "../api/call";
import type { ProposedBoard, RoundProposal, StartRoundRequest } from "../api/operations.gen";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { Loaded, Problem } from "../ui/states";
import { useAction } from "../ui/useAction";
import { useLoad } from "../ui/useLoad";
import { NotReady } from "./NotReady";
import { ColorHeadings } from "./Rounds";
import { entrantAt, hasCode, nameAt, type Tournament } from "./tournament";
import { byeInWords, points } from "./words";

// The button is where "Pair" just was, so a double tap would start the round unseen.
const UNARMED_MS = 500;

type Overrides = Pick<StartRoundRequest, "despiteRules" | "despiteOtherGames">;

/** Why the server would not start the round, and what to send to start it all the same. */
interface Objection {
  title: string;
  words: string;
  overrides: Overrides;
}

function objectionIn(error: unknown, sent: Overrides): Objection {
  if (hasCode(error, "BREAKS_THE_RULES")) {
    const overrides = { ...sent, despiteRules: true };
    return { title: "This breaks the pairing rules", words: error.message, overrides };
  }
  if (!hasCode(error, "PLAYERS_BUSY")) throw error;
  return {
    title: "Some players are still in a game",
    words:
      "If you start now, they are taken from those games with their clocks running. " +
      "Wait for them to finish, or pause their games from the class's page.",
    overrides: { ...sent, despiteOtherGames: true },
  };
}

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
  const [objection, setObjection] = useState<Objection>();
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
  const start = (overrides: Overrides) =>
    tournament
      .change("tournaments.startRound", {
        ifMatch: proposal.version,
        boards: boards.map((board) => ({ ...board, onServer: Boolean(board.onServer) })),
        ...overrides,
      })
      .catch((error) => setObjection(objectionIn(error, overrides)));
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
      <NotReady {...{ tournament, proposal, boards }} />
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
          onClick={() => action.run(() => start({}))}
        >
          Start the games
        </button>
      </div>
      {objection && (
        <Dialog title={objection.title} onClose={() => setObjection(undefined)}>
          <Form submitLabel="Start anyway" onSubmit={() => start(objection.overrides)}>
            <p>{objection.words}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
