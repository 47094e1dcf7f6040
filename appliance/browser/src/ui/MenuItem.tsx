import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

/** A row of a `.menu`. */
export function MenuItem(props: { icon: IconName; onPress: () => void; children: ComponentChildren }) {
  return (
    <button type="button" onClick={props.onPress}>
      <Icon name={props.icon} />
      {props.children}
    </button>
  );
}
