import type { ProposedBoard, RoundProposal } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { attempt, useAction } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";
import { entrantAt, nameAt, type Tournament } from "../tournament";
import { playersOf } from "./arrangement";

const MOST_NAMED = 5;

interface Props {
  tournament: Tournament;
  proposal: RoundProposal;
  boards: ProposedBoard[];
}

/** Who would be sent to a game on screens, and may not come. A bye or a wooden board needs no screen. */
export function NotReady({ tournament, proposal, boards }: Props) {
  const action = useAction();
  const onScreens = boards.flatMap(({ white, black, onServer }) => (onServer ? [white, black] : []));
  const offline = proposal.offline.filter((player) => onScreens.includes(player));
  const busy = proposal.busy.filter((player) => onScreens.includes(player));
  const { format, noShowMinutes } = tournament.settings;
  const canDoWithout =
    ["swiss", "keizer"].includes(format) && boards.flatMap(playersOf).length - offline.length >= 2;

  async function pairWithout(): Promise<void> {
    let ifMatch = proposal.version;
    for (const player of offline) {
      const entrantId = entrantAt(tournament, player)?.entrantId ?? 0;
      const bye = { entrantId, round: proposal.round, bye: "zero", ifMatch } as const;
      ifMatch = (await tournament.change("tournaments.setBye", bye)).version;
    }
  }

  return (
    <>
      {offline.length > 0 && (
        <div class="callout warning">
          <p>
            {t("Rookhall is not open for {names, list}.", { names: listed(tournament, offline) })}{" "}
            {t(
              "With no move in {count, plural, one {# minute} other {# minutes}}, a game on screens is forfeited.",
              { count: noShowMinutes },
            )}
          </p>
          {canDoWithout && (
            <Button onClick={() => action.run(() => attempt(pairWithout()))}>{t("Pair without them")}</Button>
          )}
        </div>
      )}
      {busy.length > 0 && (
        <div class="callout warning">
          <p>{t("Another game is still on for {names, list}.", { names: listed(tournament, busy) })}</p>
        </div>
      )}
    </>
  );
}

function listed(tournament: Tournament, players: number[]): string[] {
  const names = players.slice(0, MOST_NAMED).map((player) => nameAt(tournament, player));
  const count = players.length - MOST_NAMED;
  if (count <= 0) return names;
  return [
    ...names,
    t("{count, number} more", { count, context: "players, ending a list: Ann, Ben and 3 more" }),
  ];
}
