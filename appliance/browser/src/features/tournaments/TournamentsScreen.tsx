import { useState } from "preact/hooks";
import { call, callOnce } from "../../api/call";
import type { SeasonSettings, TournamentSummary } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { navigate } from "../../state/router";
import { Button, ShowMore } from "../../ui/buttons";
import { Confirm } from "../../ui/dialogs/Confirm";
import { Empty, Loaded } from "../../ui/feedback/states";
import { Field } from "../../ui/forms/Form";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { t } from "../../words/words";
import { SeasonDialog } from "./events/SeasonDialog";
import { NumberField } from "./fields";
import { useNews } from "./news";
import { LinkRow, TournamentList } from "./TournamentList";
import { period } from "./words";

async function loadPages(pages: number) {
  const tournaments: TournamentSummary[] = [];
  let cursor: string | undefined;
  for (let page = 0; page === 0 || (cursor && page < pages); page += 1) {
    const reply = await call("tournaments.list", { cursor });
    tournaments.push(...reply.tournaments);
    cursor = reply.nextCursor;
  }
  const [{ events }, { seasons }] = await Promise.all([
    call("tournamentEvents.list", {}),
    call("seasons.list", {}),
  ]);
  return { tournaments, hasMore: cursor !== undefined, events, seasons };
}

async function createEvent(field: (name: string) => string): Promise<void> {
  const settings = { name: field("name"), tables: Number(field("tables")) };
  navigate(`/tournaments/events/${(await callOnce("tournamentEvents.create", { settings })).eventId}`);
}

async function createSeason(settings: SeasonSettings): Promise<void> {
  navigate(`/tournaments/seasons/${(await callOnce("seasons.create", { settings })).seasonId}`);
}

export default function TournamentsScreen() {
  const isCoach = ["coach", "admin"].includes(useServer().me?.role ?? "");
  const [pages, setPages] = useState(1);
  const [dialog, setDialog] = useState<"event" | "season">();
  const load = useNews(() => loadPages(pages), []);
  const close = () => setDialog(undefined);
  const showMore = () => {
    setPages(pages + 1);
    load.reload();
  };
  const heading = (title: string, kind: "event" | "season", meaning: string) => (
    <>
      <div class="heading spaced">
        <h2>{title}</h2>
        {isCoach && (
          <Button look="small" onClick={() => setDialog(kind)}>
            {kind === "event" ? t("New event") : t("New season")}
          </Button>
        )}
      </div>
      <p class="hint">{meaning}</p>
    </>
  );
  const create = (
    <a class="button primary" href="/tournaments/new" aria-label={t("New tournament")}>
      <Icon name="plus" />
      {t("New", { context: "button, short for: New tournament" })}
    </a>
  );

  return (
    <Page title={t("Tournaments")} width="roomy" actions={isCoach && create}>
      <Loaded load={load}>
        {({ tournaments, hasMore, events, seasons }) => (
          <>
            <Listed tournaments={tournaments} isCoach={isCoach} />
            {hasMore && <ShowMore label={t("Show older", { context: "tournaments" })} onClick={showMore} />}
            {(isCoach || seasons.length > 0) &&
              heading(t("Seasons"), "season", t("One table for a term's tournaments."))}
            {seasons.length > 0 && (
              <ul class="rows">
                {seasons.map(({ seasonId, settings }) => (
                  <LinkRow
                    key={seasonId}
                    href={`/tournaments/seasons/${seasonId}`}
                    name={settings.name}
                    about={period(settings)}
                  />
                ))}
              </ul>
            )}
            {(isCoach || events.length > 0) &&
              heading(
                t("Events", { context: "several tournaments in one room" }),
                "event",
                t("Several tournaments that share a room's tables."),
              )}
            {events.length > 0 && (
              <ul class="rows">
                {events.map(({ eventId, name, tables }) => (
                  <LinkRow
                    key={eventId}
                    href={`/tournaments/events/${eventId}`}
                    name={name}
                    about={t("{count, plural, one {# table} other {# tables}}", { count: tables })}
                  />
                ))}
              </ul>
            )}
          </>
        )}
      </Loaded>
      {dialog === "season" && <SeasonDialog onSubmit={createSeason} onClose={close} />}
      {dialog === "event" && (
        <Confirm
          title={t("New event")}
          submitLabel={t("Make it", { context: "button: create the event" })}
          onSubmit={createEvent}
          onClose={close}
        >
          <Field name="name" label={t("Name")} />
          <NumberField name="tables" label={t("Tables in the room")} most={500} />
        </Confirm>
      )}
    </Page>
  );
}

function Listed({ tournaments, isCoach }: { tournaments: TournamentSummary[]; isCoach: boolean }) {
  const open = tournaments.filter(({ phase }) => phase !== "closed");
  const finished = tournaments.filter(({ phase }) => phase === "closed");
  return (
    <>
      {open.length > 0 ? (
        <TournamentList tournaments={open} />
      ) : (
        <Empty icon="cup">
          <p>
            {t("No tournament is on.")}{" "}
            {isCoach
              ? t("Make one, and Rookhall pairs each round for you.")
              : t("When a coach makes one, it shows up here.")}
          </p>
        </Empty>
      )}
      {finished.length > 0 && (
        <h2 class="spaced">{t("Finished", { context: "heading over tournaments that are over" })}</h2>
      )}
      {finished.length > 0 && <TournamentList tournaments={finished} />}
    </>
  );
}
