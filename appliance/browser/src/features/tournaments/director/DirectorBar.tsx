import { useState } from "preact/hooks";
import { locate } from "../../../api/call";
import { lastOf } from "../../../rules/lists";
import { Button } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { MenuItem, MenuLink } from "../../../ui/dialogs/MenuItem";
import { Field } from "../../../ui/forms/Form";
import { attempt } from "../../../ui/hooks/useAction";
import { Icon, type IconName } from "../../../ui/Icon";
import { t } from "../../../words/words";
import { NumberField } from "../fields";
import { pairingLabel, unpairingQuestion } from "../stages";
import { LeagueStep } from "../teams/Matches";
import {
  canChange,
  isArenaPairing,
  isDirector,
  isOutstanding,
  isPending,
  type Tournament,
} from "../tournament";
import { planTitle } from "../weeks/games";

type DialogName = "menu" | "note" | "break" | "unpair" | "close" | "arena";

interface Props {
  tournament: Tournament;
  onAdd: () => void;
  onPair: () => void;
}

/** Under the thumb: the one thing to do next, and a menu of the rest. */
export function DirectorBar({ tournament, onAdd, onPair }: Props) {
  const [dialog, setDialog] = useState<DialogName>();
  const { phase, entrants, rounds, settings, nextStage } = tournament;
  const pending = rounds.flatMap(({ boards }) => boards.filter(isPending)).length;
  const step = (label: string, act: () => void) => (
    <Button look="primary large" onClick={act}>
      {label}
    </Button>
  );

  function nextStep() {
    if (phase === "closed") return <p>{t("This tournament is finished.")}</p>;
    if (pending > 0)
      return (
        <p role="status">
          {t("{count, plural, one {Waiting for # result} other {Waiting for # results}}", { count: pending })}
        </p>
      );
    if (phase === "playing" && rounds.some(({ boards }) => boards.some(isOutstanding)))
      return <p role="status">{t("Waiting for postponed games")}</p>;
    if (phase === "complete" || phase === "playing")
      return step(t("Finish the tournament"), () => setDialog("close"));
    if (tournament.league) return <LeagueStep tournament={tournament} />;
    if (entrants.length < 2) return step(t("Add players"), onAdd);
    if (settings.format === "arena") return step(t("Start the arena"), () => setDialog("arena"));
    return nextStage && step(pairingLabel(nextStage), onPair);
  }

  return (
    <div class="next-step">
      <Button look="large" icon="menu" onClick={() => setDialog("menu")}>
        {t("Manage", { context: "button: a director's menu" })}
      </Button>
      {nextStep()}
      {dialog && <Dialogs key={dialog} tournament={tournament} name={dialog} open={setDialog} />}
    </div>
  );
}

function Dialogs(props: { tournament: Tournament; name: DialogName; open: (name?: DialogName) => void }) {
  const { tournament, name, open } = props;
  const { change, rounds } = tournament;
  const lastRound = lastOf(rounds);
  const onClose = () => open();
  // If another director pairs a round while this asks, that one must not be unpaired unseen.
  const [seen, setSeen] = useState(tournament.version);
  const unpair = () => {
    setSeen(tournament.version);
    return change("tournaments.unpair", { ifMatch: seen });
  };
  const post = (field: (name: string) => string) =>
    change("tournaments.addNote", {
      text: field("text"),
      breakMinutes: Number(field("minutes")) || undefined,
    });

  switch (name) {
    case "note":
      return (
        <Confirm
          title={t("Post a note")}
          submitLabel={t("Post it", { context: "button: post the note" })}
          onSubmit={post}
          onClose={onClose}
        >
          <Field
            name="text"
            label={t("Note", { context: "an announcement to a tournament's players" })}
            hint={t("It shows on the wall and on every phone.")}
          />
        </Confirm>
      );
    case "break":
      return (
        <Confirm
          title={t("Call a break")}
          submitLabel={t("Start the break")}
          onSubmit={post}
          onClose={onClose}
        >
          <Field
            name="text"
            label={t("What to call it")}
            initial={t("Break", { context: "a pause in a tournament" })}
          />
          <NumberField
            name="minutes"
            label={t("Minutes")}
            most={600}
            initial={10}
            hint={t("Games under way go on.")}
          />
        </Confirm>
      );
    case "unpair":
      return (
        <Confirm
          title={lastRound ? unpairingQuestion(lastRound.stage) : t("No round is paired")}
          submitLabel={t("Unpair it", { context: "button: take back a round's pairings" })}
          isDangerous
          onSubmit={unpair}
          onClose={onClose}
        >
          <p>
            {t(
              "Its results are dropped, and its games on screens are called off. You can then pair it again.",
            )}
          </p>
        </Confirm>
      );
    case "close":
      return (
        <Confirm
          title={t("Finish the tournament?")}
          submitLabel={t("Finish it", { context: "button: finish the tournament" })}
          onSubmit={() => change("tournaments.close", {})}
          onClose={onClose}
        >
          <p>{t("The standings become final. You can reopen it to correct a result, or to add a round.")}</p>
        </Confirm>
      );
    case "arena":
      return (
        <Confirm
          title={t("Start the arena?")}
          submitLabel={t("Start it", { context: "button: start the arena" })}
          onSubmit={() => change("tournaments.startRound", { boards: [] })}
          onClose={onClose}
        >
          <p>
            {t(
              "For {count, plural, one {# minute} other {# minutes}}, whoever is free gets a new game. Latecomers can still join.",
              { count: tournament.settings.minutes },
            )}
          </p>
        </Confirm>
      );
    default:
      return <ManageMenu tournament={tournament} open={open} />;
  }
}

function ManageMenu({ tournament, open }: { tournament: Tournament; open: (name?: DialogName) => void }) {
  const item = (name: DialogName, icon: IconName, label: string) => (
    <MenuItem icon={icon} onPress={() => open(name)}>
      {label}
    </MenuItem>
  );
  const stopPairing = () => attempt(tournament.change("tournaments.stopPairing", {}).then(() => open()));
  const reopen = () => attempt(tournament.change("tournaments.reopen", {}).then(() => open()));
  return (
    <Dialog title={t("Manage", { context: "button: a director's menu" })} onClose={() => open()}>
      <div class="menu">
        <MenuLink icon="sliders" href={`/tournaments/${tournament.tournamentId}/settings`}>
          {t("Settings")}
        </MenuLink>
        <MenuLink icon="medal" href={`/tournaments/${tournament.tournamentId}/prizes`}>
          {t("Prizes")}
        </MenuLink>
        {canChange(tournament) ? (
          <>
            {tournament.league && (
              <MenuLink icon="people" href={`/tournaments/${tournament.tournamentId}/teams`}>
                {t("Teams")}
              </MenuLink>
            )}
            <MenuLink icon="calendar" href={`/tournaments/${tournament.tournamentId}/dates`}>
              {planTitle(tournament)}
            </MenuLink>
            {tournament.rounds.length > 0 && item("unpair", "undo", t("Unpair the last round"))}
            {tournament.phase === "between" && item("close", "flag", t("Finish early"))}
            {isArenaPairing(tournament) && (
              <MenuItem icon="flag" onPress={stopPairing}>
                {t("Start no more games")}
              </MenuItem>
            )}
            {item("break", "pause", t("Call a break"))}
            {item("note", "chat", t("Post a note"))}
          </>
        ) : (
          <MenuItem icon="undo" onPress={reopen}>
            {t("Reopen the tournament")}
          </MenuItem>
        )}
        <WaysToShow tournament={tournament} />
      </div>
    </Dialog>
  );
}

export function WaysToShow({ tournament }: { tournament: Tournament }) {
  const { tournamentId } = tournament;
  const download = (name: "tournaments.csv" | "tournaments.pgn", label: string) => (
    <MenuLink icon="download" href={locate(name, { tournamentId }).url}>
      {label}
    </MenuLink>
  );
  return (
    <>
      {/* In a tab of its own, as the director goes on entering results. */}
      <a href={`/tournaments/${tournamentId}/wall`} target="_blank" rel="noopener">
        <Icon name="screen" />
        {t("Show on the projector")}
      </a>
      <MenuLink icon="print" href={`/tournaments/${tournamentId}/print`}>
        {t("Print", { context: "button" })}
      </MenuLink>
      {download("tournaments.csv", t("Standings for a spreadsheet"))}
      {download("tournaments.pgn", t("All games as PGN"))}
      {isDirector(tournament) && (
        <MenuLink icon="globe" href={`/tournaments/${tournamentId}/website`}>
          {t("File for a website")}
        </MenuLink>
      )}
      {isDirector(tournament) && (
        <MenuLink icon="check" href={`/tournaments/${tournamentId}/report`}>
          {t("TRF report")}
        </MenuLink>
      )}
    </>
  );
}
