import type { ComponentChildren } from "preact";

export function profilePath(username: string): string {
  return `/player/${encodeURIComponent(username)}`;
}

interface Props {
  name: string;
  /** Guests have no page. */
  hasProfile: boolean;
  /** Follows the name. */
  children?: ComponentChildren;
}

/** The first line of a `.row`. */
export function PersonName({ name, hasProfile, children }: Props) {
  return (
    <span class="row-title">
      {hasProfile ? (
        <a class="clipped" href={profilePath(name)}>
          {name}
        </a>
      ) : (
        <span class="clipped">{name}</span>
      )}{" "}
      {children}
    </span>
  );
}
