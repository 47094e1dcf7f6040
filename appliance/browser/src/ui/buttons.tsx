import type { ButtonHTMLAttributes } from "preact";
import { t } from "../words/words";
import { Icon, type IconName } from "./Icon";

type Attributes = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class">;

interface Props extends Attributes {
  /** Further classes, such as "small primary". */
  look?: string;
  icon?: IconName;
}

export function Button({ look = "", icon, children, ...attributes }: Props) {
  return (
    <button type="button" class={`button ${look}`} {...attributes}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A button that shows only a picture. The label is for screen readers. */
export function IconButton({
  icon,
  label,
  look = "",
  ...attributes
}: Props & { icon: IconName; label: string }) {
  return (
    <button type="button" class={`icon-button ${look}`} aria-label={label} {...attributes}>
      <Icon name={icon} />
    </button>
  );
}

/** Follows a list, while there is more of it. */
export function ShowMore({ label = t("Show more"), look, onClick }: Props & { label?: string }) {
  if (!onClick) return null;
  return (
    <Button look={look} onClick={onClick}>
      {label}
    </Button>
  );
}
