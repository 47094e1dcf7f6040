import { Icon, type IconName } from "./Icon";

interface ToolProps {
  icon: IconName;
  label: string;
  isDisabled?: boolean;
  hasNews?: boolean;
  onPress: () => void;
}

/** A button of a `.toolbar`. */
export function Tool({ icon, label, isDisabled, hasNews, onPress }: ToolProps) {
  // Not `disabled`, which would drop the keyboard's focus each time the computer thinks.
  return (
    <button
      type="button"
      class={`tool ${hasNews ? "has-news" : ""}`}
      aria-disabled={isDisabled}
      onClick={isDisabled ? undefined : onPress}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}
