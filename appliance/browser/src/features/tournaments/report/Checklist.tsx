import type { ReportFault } from "../../../api/operations.gen";
import { withQuery } from "../../../state/router";
import { Button } from "../../../ui/buttons";
import { t } from "../../../words/words";
import type { Tournament } from "../tournament";

/** Where it is mended: a field of the report's form, another page, or the register of members. */
type Place = { field: string } | { page: string; label: string } | "register";

const TOURNAMENT = { page: "", label: t("Go to the tournament") };

const FAULTS: Record<ReportFault["kind"], [string, Place]> = {
  no_games: [t("No game has been played yet."), TOURNAMENT],
  unfinished: [t("Some games or rounds are still to be played."), TOURNAMENT],
  city: [t("The town or city is missing."), { field: "city" }],
  federation: [t("The federation's three letters are missing."), { field: "federation" }],
  chief_arbiter: [t("The chief arbiter is missing."), { field: "chiefArbiter" }],
  round_days: [t("Some rounds have no date."), { page: "/dates", label: t("Give the dates") }],
  fide_id: [t("These players have no FIDE id:"), "register"],
  shared_id: [t("These players have the same FIDE id as another:"), "register"],
  bot: [t("Games against these bots cannot be rated:"), TOURNAMENT],
  arbiter_id: [t("The chief arbiter has no FIDE id after their name."), { field: "chiefArbiter" }],
  time_control: [t("The time control is missing."), { field: "timeControl" }],
  on_screens: [t("Some games were played on screens, which a federation may not rate."), TOURNAMENT],
  no_ratings: [t("Nobody has a rating, and FIDE rates only games against rated players."), TOURNAMENT],
  details: [t("These players lack a year of birth, a sex or a federation:"), "register"],
  name_order: [t("These names are not written as “Surname, First name”:"), "register"],
  long_name: [t("These names will be cut to 33 characters:"), "register"],
};

const FIXED_ONCE_CLOSED = new Set<ReportFault["kind"]>(["round_days", "fide_id", "shared_id", "details"]);

interface Props {
  tournament: Tournament;
  faults: ReportFault[];
}

export function Checklist({ tournament, faults }: Props) {
  const refused = faults.filter(({ isRefused }) => isRefused);
  const doubted = faults.filter(({ isRefused }) => !isRefused);
  const needsReopening =
    tournament.phase === "closed" && faults.some(({ kind }) => FIXED_ONCE_CLOSED.has(kind));
  return (
    <>
      {refused.length === 0 && (
        <p role="status">{t("The file has all that FIDE's format requires for rating.")}</p>
      )}
      <Faults title={t("A federation would refuse this")} tournament={tournament} faults={refused} />
      <Faults title={t("A federation may ask about this")} tournament={tournament} faults={doubted} />
      {needsReopening && (
        <p class="hint">
          {t("A finished tournament keeps its players' details as they were. Reopen it to take in changes.")}
        </p>
      )}
    </>
  );
}

function Faults({ title, tournament, faults }: Props & { title: string }) {
  if (faults.length === 0) return null;
  return (
    <section class="stack">
      <h2 class="spaced">{title}</h2>
      <ul class="rows">
        {faults.map((fault) => (
          <li key={fault.kind} class="row">
            <Fault tournament={tournament} fault={fault} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Fault({ tournament, fault }: { tournament: Tournament; fault: ReportFault }) {
  const [words, place] = FAULTS[fault.kind];
  const path = `/tournaments/${tournament.tournamentId}`;
  // A guest is not in the register.
  const links = fault.players.map(({ entrantId, name, memberId }) => (
    <a
      key={entrantId}
      href={
        place === "register" && memberId ? withQuery("/members", { search: name }) : `${path}?tab=players`
      }
    >
      {name}
    </a>
  ));
  return (
    <span class="report-fault">
      <span>{words}</span>
      <span class="report-links">{links.length > 0 ? links : <Mending place={place} path={path} />}</span>
    </span>
  );
}

function Mending({ place, path }: { place: Place; path: string }) {
  if (place === "register") return null;
  if ("page" in place) return <a href={path + place.page}>{place.label}</a>;
  const focusField = () => document.querySelector<HTMLElement>(`input[name=${place.field}]`)?.focus();
  return (
    <Button look="small" onClick={focusField}>
      {t("Fill it in")}
    </Button>
  );
}
