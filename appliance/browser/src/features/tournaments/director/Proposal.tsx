import { useEffect, useMemo, useState } from "preact/hooks";
import { call, hasCode } from "../../../api/call";
import type { ProposedBoard, RoundProposal, StartRoundRequest } from "../../../api/operations.gen";
import { preference } from "../../../state/preference";
import { useStore } from "../../../state/store";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Loaded, Problem } from "../../../ui/feedback/states";
import { Form } from "../../../ui/forms/Form";
import { useAction } from "../../../ui/hooks/useAction";
import { useLoad } from "../../../ui/hooks/useLoad";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../words/words";
import { NotKeptApart } from "../schools/NotKeptApart";
import { roundName } from "../stages";
import { nameAt, type Tournament } from "../tournament";
import { ColorHeadings } from "../views/Rounds";
import { byeInWords, pointsIn, VERSUS } from "../words";
import {
  type ArrangedBoard,
  type Arrangement,
  arranged,
  canUseScreens,
  swapped,
  toKeep,
} from "./arrangement";
import { NotReady } from "./NotReady";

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
    return { title: t("This breaks the pairing rules"), words: error.message, overrides };
  }
  if (!hasCode(error, "PLAYERS_BUSY")) throw error;
  return {
    title: t("Some players are still in a game"),
    words: t(
      "If you start now, they are taken from those games with their clocks running. Wait for them to finish, or pause their games from the class's page.",
    ),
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
  // Here, so that a refusal is still on show when the change that caused it brings a new proposal.
  const action = useAction();
  // Start numbers mean the same players only in the same version.
  const shown = { ...load, value: load.value?.version === tournament.version ? load.value : undefined };
  useEffect(() => {
    if (load.value && load.value.version > tournament.version) tournament.refresh();
  }, [load.value]);
  return (
    <>
      {tournament.nextStage && (
        <h2>{t("{round}: check the pairing", { round: roundName(tournament.nextStage) })}</h2>
      )}
      {load.value?.isByHand && (
        <div class="callout warning">
          <p>
            {t(
              "The rules allow no pairing: too many players have already met. Pair this round by hand, starting from the one below, or finish the tournament here.",
            )}
          </p>
        </div>
      )}
      <Loaded load={shown}>{(proposal) => <Draft {...{ tournament, proposal, action, onClose }} />}</Loaded>
      {!shown.value && <Button onClick={onClose}>{t("Back")}</Button>}
    </>
  );
}

/** The proposal's boards with the director's changes, which this tab keeps until the round starts. */
function useArrangement(tournament: Tournament, { round, boards: proposed }: RoundProposal) {
  const key = `proposal.${tournament.tournamentId}`;
  const store = useMemo(() => preference(key, "", () => sessionStorage), [key]);
  const kept: Arrangement | null = JSON.parse(useStore(store) || "null");
  const untouched = { boards: proposed as ArrangedBoard[], isPairedAgain: false, lost: 0 };
  return {
    ...(kept?.round === round ? arranged(tournament, proposed, kept) : untouched),
    setBoards: (boards: ArrangedBoard[]) =>
      store.set(JSON.stringify(toKeep(tournament, round, proposed, boards))),
    forget: () => store.set(""),
  };
}

interface DraftProps extends Props {
  proposal: RoundProposal;
  action: ReturnType<typeof useAction>;
}

function Draft({ tournament, proposal, action, onClose }: DraftProps) {
  const { boards, isPairedAgain, lost, setBoards, forget } = useArrangement(tournament, proposal);
  const [picked, setPicked] = useState<number>();
  const [objection, setObjection] = useState<Objection>();

  function pick(player: number): void {
    setPicked(picked ? undefined : player);
    if (picked && picked !== player) setBoards(swapped(tournament, boards, picked, player));
  }

  const toggle = (board: ProposedBoard) =>
    setBoards(
      boards.map((one) => (one === board ? { ...board, onServer: !board.onServer, isChosen: true } : one)),
    );
  const start = (overrides: Overrides) =>
    tournament
      .change("tournaments.startRound", {
        ifMatch: proposal.version,
        boards: boards.map(({ white, black, onServer }) => ({ white, black, onServer: Boolean(onServer) })),
        ...overrides,
      })
      .then(forget, (error) => setObjection(objectionIn(error, overrides)));
  const player = (number: number) => (
    <button type="button" class="board-name" aria-pressed={number === picked} onClick={() => pick(number)}>
      {nameAt(tournament, number)}
      {tournament.rounds.length > 0 && (
        <span class="hint">{pointsIn(tournament, proposal.points[number - 1] ?? 0)}</span>
      )}
    </button>
  );

  return (
    <>
      {isPairedAgain && (
        <div class="callout warning" role="status">
          <p>
            {t("The tournament has changed, so the round was paired again.")}{" "}
            {lost > 0
              ? t("{count, plural, one {# board} other {# boards}} that you chose could not be kept.", {
                  count: lost,
                })
              : t("The boards that you chose are kept.")}
          </p>
        </div>
      )}
      <NotKeptApart tournament={tournament} unwanted={proposal.notKeptApart} boards={boards} />
      <NotReady {...{ tournament, proposal, boards }} />
      <p class="hint" aria-live="polite">
        {picked
          ? t("Now tap whoever should change places with {name}.", { name: nameAt(tournament, picked) })
          : t("Nobody sees this yet. To swap two players, tap one and then the other.")}
      </p>
      <ul class="rows boards">
        <ColorHeadings />
        {boards.map((board, place) => (
          <li key={place} class="board-row">
            {canUseScreens(tournament, board) ? (
              <button
                type="button"
                class="board-place"
                aria-label={t("{white} v {black} on screens", {
                  white: nameAt(tournament, board.white),
                  black: nameAt(tournament, board.black),
                })}
                aria-pressed={Boolean(board.onServer)}
                onClick={() => toggle(board)}
              >
                <Icon name={board.onServer ? "screen" : "grid"} />
              </button>
            ) : (
              <span class="board-place">{board.black && <Icon name="grid" />}</span>
            )}
            {player(board.white)}
            <span class="board-result">{board.black && VERSUS}</span>
            {board.black ? (
              player(board.black)
            ) : (
              <span class="board-name muted">{byeInWords(tournament)}</span>
            )}
          </li>
        ))}
      </ul>
      {boards.some((board) => canUseScreens(tournament, board)) && (
        <p class="hint">{t("Tap a board's picture to choose screens or wood.")}</p>
      )}
      {boards.some(({ isChosen }) => isChosen) && <Button onClick={forget}>{t("Undo my changes")}</Button>}
      <div class="next-step">
        <Problem text={action.problem} />
        <Button look="large" onClick={onClose}>
          {t("Back")}
        </Button>
        <Button look="primary large" aria-busy={action.isBusy} onClick={() => action.run(() => start({}))}>
          {t("Start the games")}
        </Button>
      </div>
      {objection && (
        <Dialog title={objection.title} onClose={() => setObjection(undefined)}>
          <Form submitLabel={t("Start anyway")} onSubmit={() => start(objection.overrides)}>
            <p>{objection.words}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
