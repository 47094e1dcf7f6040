import { useRef, useState } from "preact/hooks";
import { t } from "../../words/words";
import { Button } from "../buttons";
import { copyFrom } from "./copy";

interface Props {
  url: string;
  label: string;
  note: string;
  /** What to say once it is copied, if it is not a link. */
  copied?: string;
}

/** A link to pass on, with a button that copies it. */
export function ShareLink({ url, label, note, copied = t("Link copied.") }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");

  function copy(): void {
    setOutcome(copyFrom(field.current) ? copied : t("It is selected. Copy it from there."));
  }

  return (
    <>
      <div class="copy-row">
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={label}
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button look="primary" icon="copy" onClick={copy}>
          {t("Copy", { context: "button" })}
        </Button>
      </div>
      <p class="hint centred" role="status">
        {outcome} {note}
      </p>
    </>
  );
}
