import type { TournamentSummary } from "../../api/operations.gen";
import { count } from "../../words/formats";
import { calendarDay, FORMATS, stageInWords } from "./words";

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
      count(one.playerCount, "player"),
      calendarDay(one.day),
      !one.isPublic && "Private",
      one.isEntered && "You are in",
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
          tag={one.phase === "closed" ? undefined : stageInWords(one.phase, one.roundName)}
        />
      ))}
    </ul>
  );
}
