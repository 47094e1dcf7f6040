import type { TournamentSummary } from "../../api/operations.gen";
import { t } from "../../words/words";
import { progressOf } from "./stages";
import { calendarDay, FORMATS, playerCount } from "./words";

export function LinkRow(props: { href: string; name: string; about: string; tag?: string }) {
  return (
    <li class="row link-row">
      <span class="row-words">
        <span class="row-title">
          <a class="clipped" href={props.href}>
            {props.name}
          </a>
        </span>
        <span class="hint">{props.about}</span>
      </span>
      {props.tag && <span class="tag">{props.tag}</span>}
    </li>
  );
}

export function TournamentList({ tournaments }: { tournaments: TournamentSummary[] }) {
  const about = (one: TournamentSummary) =>
    [
      FORMATS[one.format].name,
      playerCount(one.playerCount),
      calendarDay(one.day),
      !one.isPublic && t("Private", { context: "a tournament" }),
      one.isEntered && t("You are in", { context: "you have entered this tournament" }),
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <ul class="rows">
      {tournaments.map((one) => (
        <LinkRow
          key={one.tournamentId}
          href={`/tournaments/${one.tournamentId}`}
          name={one.name}
          about={about(one)}
          tag={progressOf(one)}
        />
      ))}
    </ul>
  );
}
