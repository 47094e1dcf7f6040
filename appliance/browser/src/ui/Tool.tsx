import { Icon, type IconName } from "./Icon";

interface ToolProps {
  icon: IconName;
  label: string;
  isDisabled?: boolean;
  hasNews?: boolean;
  /** For one that turns something on and off. */
  isOn?: boolean;
  onPress: () => void;
}

/** A button of a `.toolbar`. */
export function Tool({ icon, label, isDisabled, hasNews, isOn, onPress }: ToolProps) {
  // Not `disabled`, which would drop the keyboard's focus each time the computer thinks.
  return (
    <button
      type="button"
      class={`tool ${hasNews ? "has-news" : ""}`}
      aria-disabled={isDisabled}
      aria-pressed={isOn}
      onClick={isDisabled ? undefined : onPress}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}
