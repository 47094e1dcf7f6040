import { useState } from "preact/hooks";
import type { TournamentEntrant, TournamentRound } from "../../../api/operations.gen";
import { lastOf } from "../../../rules/lists";
import { navigate } from "../../../state/router";
import { Button } from "../../../ui/buttons";
import { Form } from "../../../ui/forms/Form";
import { Select } from "../../../ui/forms/Select";
import type { ScreenProps } from "../../../ui/Page";
import { t } from "../../../words/words";
import { AddPlayersDialog } from "../director/AddPlayersDialog";
import { DirectorsPage } from "../director/DirectorsPage";
import { byName, canChange, isOn, nameAt, nameOf, type Tournament } from "../tournament";

interface Props {
  tournament: Tournament;
  round: TournamentRound;
}

export default function LatecomerScreen({ id }: ScreenProps) {
  return (
    <DirectorsPage id={id} title={t("Seat a latecomer")}>
      {(tournament) => {
        const round = lastOf(tournament.rounds);
        if (tournament.settings.format !== "keizer" || !round || !canChange(tournament))
          return <p>{t("No round of a ladder is under way.")}</p>;
        return (
          <>
            <h2>{t("Round {number}", { number: round.round })}</h2>
            <Seating {...{ tournament, round }} />
            <TakingBack {...{ tournament, round }} />
          </>
        );
      }}
    </DirectorsPage>
  );
}

function Seating({ tournament, round }: Props) {
  const [isAdding, setAdding] = useState(false);
  const [newAbove, setNewAbove] = useState(Infinity);
  const [chosen, setChosen] = useState<{ latecomer?: number; opponent?: number }>({});
  const boardOf = ({ startNumber }: TournamentEntrant) =>
    round.boards.find((board) => isOn(board, startNumber));
  const free = byName(tournament).filter((player) => !player.withdrawn && !boardOf(player)?.black);
  const latecomer =
    free.find(({ entrantId }) => entrantId === chosen.latecomer) ??
    free.find(({ entrantId }) => entrantId > newAbove);
  const others = free.filter((player) => player !== latecomer);
  const opponent =
    chosen.opponent === undefined
      ? others.find(boardOf)
      : others.find(({ entrantId }) => entrantId === chosen.opponent);
  const option = (player: TournamentEntrant) => {
    const name = nameOf(tournament, player);
    return { value: player.entrantId, label: boardOf(player) ? t("{name} (has the bye)", { name }) : name };
  };

  function add(): void {
    setNewAbove(Math.max(...tournament.entrants.map(({ entrantId }) => entrantId)));
    setChosen({});
    setAdding(true);
  }

  const seat = ({ entrantId }: TournamentEntrant) =>
    tournament
      .change("tournaments.seatLatecomer", { entrantId, opponentId: opponent?.entrantId })
      .then(() => navigate(`/tournaments/${tournament.tournamentId}`, { replace: true }));
  return (
    <>
      <Select
        label={t("Latecomer")}
        options={[{ value: 0, label: t("Choose a player…") }, ...free.map(option)]}
        value={latecomer?.entrantId ?? 0}
        onChange={(entrantId) => setChosen({ latecomer: entrantId })}
      />
      {latecomer ? (
        <Form
          submitLabel={opponent ? t("Start their game") : t("Give them a bye")}
          onSubmit={() => seat(latecomer)}
        >
          <Select
            label={t("Opponent")}
            options={[{ value: 0, label: t("Nobody yet") }, ...others.map(option)]}
            value={opponent?.entrantId ?? 0}
            onChange={(entrantId) => setChosen({ ...chosen, opponent: entrantId })}
            hint={t(
              "Whoever has the bye, or another latecomer. With nobody, they get a bye until someone comes.",
            )}
          />
        </Form>
      ) : (
        <Button icon="plus" onClick={add}>
          {t("New player")}
        </Button>
      )}
      {isAdding && <AddPlayersDialog tournament={tournament} onClose={() => setAdding(false)} />}
    </>
  );
}

function TakingBack({ tournament, round }: Props) {
  const [boardId, setBoardId] = useState(0);
  const open = round.boards.filter(({ result }) => !result);
  if (open.length === 0) return null;
  const options = open.map((board) => {
    const [white, black] = [nameAt(tournament, board.white), nameAt(tournament, board.black)];
    const label = board.black
      ? t("{white} v {black}", { white, black })
      : t("{name} (has the bye)", { name: white });
    return { value: board.boardId, label };
  });
  const isChosen = options.some(({ value }) => value === boardId);
  return (
    <details class="folded">
      <summary>{t("Someone was paired by mistake")}</summary>
      <div class="stack">
        <Select
          label={t("Board to take back")}
          options={[{ value: 0, label: t("Choose a board…") }, ...options]}
          value={isChosen ? boardId : 0}
          onChange={setBoardId}
          hint={t("Its players count as away, until you seat them again. A game on screens is called off.")}
        />
        {isChosen && (
          <Form
            submitLabel={t("Take the board back", { context: "button: undo one pairing of a ladder" })}
            isDangerous
            onSubmit={() => tournament.change("tournaments.takeBackBoard", { boardId })}
          />
        )}
      </div>
    </details>
  );
}
