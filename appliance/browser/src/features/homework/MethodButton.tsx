import { useState } from "preact/hooks";
import type { Message } from "../../api/operations.gen";
import { Button } from "../../ui/buttons";
import { Dialog } from "../../ui/dialogs/Dialog";
import { say, t } from "../../words/words";

/** Opens what the course says about an endgame. */
export function MethodButton({ title, method }: { title: Message; method: Message }) {
  const [isReading, setReading] = useState(false);
  return (
    <>
      <Button look="small quiet" icon="book" onClick={() => setReading(true)}>
        {t("How?", { context: "short button: read the method for an endgame" })}
      </Button>
      {isReading && (
        <Dialog title={say(title)} onClose={() => setReading(false)}>
          <div class="stack">
            <p>{say(method)}</p>
            <Button look="primary" onClick={() => setReading(false)}>
              {t("Let me try")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
