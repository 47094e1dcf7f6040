import { useState } from "preact/hooks";
import { call, unlessMissing } from "../../../api/call";
import type { SeasonRow, SeasonSettings, SeasonTable, TournamentSummary } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { navigate } from "../../../state/router";
import { Button } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { MenuLink } from "../../../ui/dialogs/MenuItem";
import { Empty } from "../../../ui/feedback/states";
import { type Column, DataTable } from "../../../ui/figures/DataTable";
import type { ScreenProps } from "../../../ui/Page";
import { Page } from "../../../ui/Page";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { markedName } from "../../accounts/names/BotTag";
import { Following } from "../Following";
import { useNews } from "../news";
import { calendarDay, HEADS, period, points } from "../words";
import { SeasonDialog } from "./SeasonDialog";

export default function SeasonScreen({ id }: ScreenProps) {
  const load = useNews(() => unlessMissing(call("seasons.get", { seasonId: id })), [id]);
  return (
    <Following load={load} what="season">
      {(season) => <SeasonPage season={season} reload={load.reload} />}
    </Following>
  );
}

function SeasonPage({ season, reload }: { season: SeasonTable; reload: () => void }) {
  const { seasonId, settings, version: ifMatch } = season;
  const [dialog, setDialog] = useState<"change" | "delete">();
  const close = () => setDialog(undefined);
  const save = (chosen: SeasonSettings) =>
    call("seasons.configure", { seasonId, ifMatch, settings: chosen }).finally(reload);
  const remove = () => call("seasons.delete", { seasonId, ifMatch }).then(() => navigate("/tournaments"));
  const change = (
    <Button onClick={() => setDialog("change")}>{t("Change", { context: "button: edit the season" })}</Button>
  );
  return (
    <Page title={settings.name} actions={season.canDirect && change}>
      <SeasonOutline season={season} />
      <SeasonStandings season={season} />
      {season.private.map((one) => (
        <p key={one.tournamentId} class="hint">
          {rich("{tournament}, {day}, is not counted: it is private.", {
            tournament: <Named tournament={one} />,
            day: calendarDay(one.day),
          })}
        </p>
      ))}
      {season.copies.map((one) => (
        <p key={one.tournamentId} class="hint">
          {rich("{tournament}, {day}, is not counted: another copy of it counts.", {
            tournament: <Named tournament={one} />,
            day: calendarDay(one.day),
          })}
        </p>
      ))}
      {season.canDirect && (
        <div class="menu footnote">
          <MenuLink icon="globe" href={`/tournaments/seasons/${seasonId}/website`}>
            {t("File for a website")}
          </MenuLink>
        </div>
      )}
      {dialog === "change" && (
        <SeasonDialog initial={settings} onSubmit={save} onClose={close}>
          <Button look="quiet-danger" onClick={() => setDialog("delete")}>
            {t("Delete the season")}
          </Button>
        </SeasonDialog>
      )}
      {dialog === "delete" && (
        <Confirm
          title={t("Delete {name}?", { name: settings.name })}
          submitLabel={t("Delete it", { context: "button: delete a tournament, event or season" })}
          isDangerous
          onSubmit={remove}
          onClose={close}
        >
          <p>{t("Its tournaments stay.")}</p>
        </Confirm>
      )}
    </Page>
  );
}

export function SeasonOutline({ season: { settings } }: { season: SeasonTable }) {
  const { bestOf = 0 } = settings;
  return (
    <p class="subtitle hint">
      {period(settings)}
      {bestOf > 0 && " · "}
      {bestOf > 0 &&
        t("{count, plural, one {each player's best one counts} other {each player's best # count}}", {
          count: bestOf,
          context: "of a season's tournaments",
        })}
    </p>
  );
}

export function SeasonStandings({ season }: { season: SeasonTable }) {
  const { settings } = season;
  return season.rows.length > 0 ? (
    <Table season={season} />
  ) : (
    <Empty icon="medal">
      <p>
        {settings.countsPrivate
          ? t("The table fills in as tournaments between these dates are played.")
          : t("The table fills in as public tournaments between these dates are played.")}
      </p>
    </Empty>
  );
}

function Named({ tournament }: { tournament: TournamentSummary }) {
  const { tournamentId, name, isPublic, canDirect, isEntered } = tournament;
  const canOpen = isPublic || canDirect || isEntered;
  return canOpen ? <a href={`/tournaments/${tournamentId}`}>{name}</a> : name;
}

function headOf(index: number): string {
  return t("T{number}", { number: index + 1, context: "column: tournament 1, 2 and so on" });
}

function Table({ season: { tournaments, rows } }: { season: SeasonTable }) {
  const myId = useServer().me?.userId;
  const scoreIn = (id: string) => (row: SeasonRow) => {
    const score = row.scores[id];
    return score === undefined ? <span class="muted">·</span> : points(score);
  };
  const columns: Column<SeasonRow>[] = [
    { heading: HEADS.rank, isFigure: true, cell: (row) => row.rank },
    { heading: HEADS.name, cell: (row) => <span class="standings-name">{markedName(row)}</span> },
    { heading: HEADS.points, isFigure: true, cell: (row) => <strong>{points(row.points)}</strong> },
    ...tournaments.map((one, index) => ({
      heading: headOf(index),
      isFigure: true,
      cell: scoreIn(one.tournamentId),
    })),
  ];
  return (
    <>
      <DataTable
        label={t("Season table", { context: "a season's standings" })}
        columns={columns}
        rows={rows}
        keyOf={(row) => row.userId ?? row.name}
        isMarked={({ userId }) => userId !== undefined && userId === myId}
      />
      <ul class="hint">
        {tournaments.map((one, index) => (
          <li key={one.tournamentId}>
            <strong>{headOf(index)}</strong> <Named tournament={one} />, {calendarDay(one.day)}
            {one.format === "knockout" && ` · ${t("Each stage that a player got through counts as a win.")}`}
          </li>
        ))}
      </ul>
    </>
  );
}
