import { type ComponentChildren, createContext, type TargetedSubmitEvent } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain, faultyField } from "../../api/explain";
import { t } from "../../words/words";
import { IconButton } from "../buttons";
import { Problem } from "../feedback/states";
import { useAction } from "../hooks/useAction";
import { Labelled } from "./Labelled";

const FormError = createContext<unknown>(undefined);

interface FormProps {
  submitLabel: string;
  isDangerous?: boolean;
  /** Gets a function that reads a field by its name. */
  onSubmit: (field: (name: string) => string) => Promise<unknown>;
  children?: ComponentChildren;
}

/** A form whose fields are named as in the API, so that a refusal shows beside the field that it names. */
export function Form({ submitLabel, isDangerous, onSubmit, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const action = useAction();
  const isShownByField = form.current?.elements.namedItem(faultyField(action.error) ?? "");

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    action.run(() => onSubmit((name) => String(data.get(name) ?? "")));
  }

  return (
    <form ref={form} class="stack" onSubmit={submit}>
      <FormError.Provider value={action.error}>{children}</FormError.Provider>
      {!isShownByField && <Problem text={action.problem} />}
      <button type="submit" class={`button ${isDangerous ? "danger" : "primary"}`} aria-busy={action.isBusy}>
        {submitLabel}
      </button>
    </form>
  );
}

interface FieldProps {
  name: string;
  label: string;
  autocomplete?: "username" | "email" | "current-password" | "new-password" | "off";
  hint?: string;
  isOptional?: boolean;
  initial?: string;
}

export function Field({ name, label, autocomplete = "off", hint, isOptional, initial }: FieldProps) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [isRevealed, setRevealed] = useState(false);
  const error = useContext(FormError);
  const problem = faultyField(error) === name ? explain(error) : undefined;
  const isPassword = autocomplete.endsWith("password");

  useLayoutEffect(() => {
    if (problem) input.current?.focus();
  }, [problem]);

  return (
    <Labelled {...{ id, label, hint, problem, isOptional }}>
      <div class="field-box">
        <input
          ref={input}
          id={id}
          name={name}
          defaultValue={initial}
          {...(isPassword && !isRevealed ? { type: "password" } : { type: "text" })}
          inputMode={autocomplete === "email" ? "email" : "text"}
          autocomplete={autocomplete}
          autocapitalize="none"
          spellcheck={false}
          required={!isOptional}
          aria-invalid={Boolean(problem)}
          aria-describedby={`${id}-note`}
        />
        {isPassword && (
          <IconButton
            icon="eye"
            label={t("Show what I typed")}
            aria-pressed={isRevealed}
            onClick={() => setRevealed(!isRevealed)}
          />
        )}
      </div>
    </Labelled>
  );
}
