import { useId } from "preact/hooks";
import { Labelled } from "../../ui/forms/Labelled";

interface Props {
  name: string;
  label: string;
  initial?: string | number;
  hint?: string;
  isOptional?: boolean;
}

/** These are read by name when their `Form` is sent, like a `Field`. */
export function NumberField(props: Props & { most: number }) {
  const { name, initial = "", most, isOptional } = props;
  const limits = { min: 1, max: most, required: !isOptional };
  const id = useId();
  return (
    <Labelled {...props} id={id}>
      <input id={id} name={name} type="number" inputMode="numeric" defaultValue={initial} {...limits} />
    </Labelled>
  );
}

export function DayField(props: Props) {
  const id = useId();
  return (
    <Labelled {...props} id={id}>
      <input
        id={id}
        name={props.name}
        type="date"
        defaultValue={props.initial}
        required={!props.isOptional}
      />
    </Labelled>
  );
}

export function today(daysAhead = 0): string {
  const offsetMs = new Date().getTimezoneOffset() * 60_000;
  return new Date(Date.now() + daysAhead * 86_400_000 - offsetMs).toISOString().slice(0, 10);
}

/** Options for a `Select`, which keep a value that a program or a file has chosen. */
export function numberOptions(values: number[], current: number, label: (value: number) => string) {
  const all = [...new Set([...values, current])].sort((one, other) => one - other);
  return all.map((value) => ({ value, label: label(value) }));
}

export function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
