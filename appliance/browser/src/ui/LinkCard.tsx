import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  href: string;
  icon: IconName;
  title: string;
  /** The lines under the title. */
  children: ComponentChildren;
}

/** One thing of a list, which leads to its own page. */
export function LinkCard({ href, icon, title, children }: Props) {
  return (
    <a class="item-card" href={href}>
      <span class="badge">
        <Icon name={icon} />
      </span>
      <span class="row-words">
        <strong class="clamped">{title}</strong> {children}
      </span>
      <Icon name="next" />
    </a>
  );
}
