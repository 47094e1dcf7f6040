import type { ComponentChildren } from "preact";
import { BotTag } from "./BotTag";
import { shownName } from "./pupils";
import { inReadersWords } from "./standIns";

export function profilePath(username: string): string {
  return `/player/${encodeURIComponent(username)}`;
}

interface Props {
  name: string;
  /** Guests have no page. */
  hasProfile: boolean;
  isBot?: boolean;
  /** Follows the name. */
  children?: ComponentChildren;
}

/** The first line of a `.row`. */
export function PersonName({ name, hasProfile, isBot, children }: Props) {
  return (
    <span class="row-title">
      {hasProfile ? (
        <a class="clipped" href={profilePath(name)}>
          {shownName(name)}
        </a>
      ) : (
        <span class="clipped">{inReadersWords(name)}</span>
      )}{" "}
      {isBot && <BotTag />} {children}
    </span>
  );
}
