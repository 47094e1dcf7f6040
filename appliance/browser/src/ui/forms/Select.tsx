import { useId } from "preact/hooks";
import { Labelled } from "./Labelled";

interface Props<Value> {
  options: { value: Value; label: string; lang?: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Options from `{value: label}`. */
export function optionsOf<Value extends string>(labels: Record<Value, string>) {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

/** A `Select` with no label on show. Give it an `aria-label`. */
export function Dropdown<Value extends string | number>(props: Props<Value> & { id?: string }) {
  const { options, value, onChange, ...attributes } = props;
  const choose = (index: number) => onChange(options[index]?.value ?? value);
  return (
    <select {...attributes} value={value} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
      {options.map((option) => (
        <option key={option.value} value={option.value} lang={option.lang}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

/** One choice out of more than `Choice` has room for. */
export function Select<Value extends string | number>(
  props: Props<Value> & { label: string; hint?: string },
) {
  const { label, hint, ...choice } = props;
  const id = useId();
  return (
    <Labelled id={id} label={label} hint={hint}>
      <Dropdown {...choice} id={id} aria-describedby={`${id}-note`} />
    </Labelled>
  );
}
