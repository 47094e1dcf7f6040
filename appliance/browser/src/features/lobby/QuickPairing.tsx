import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { ClockConfig, Offer, Profile } from "../../api/operations.gen";
import { preference } from "../../state/preference";
import { useStore } from "../../state/store";
import { Button } from "../../ui/buttons";
import { Check } from "../../ui/forms/Check";
import { attempt, useAction } from "../../ui/hooks/useAction";
import { t } from "../../words/words";
import { controlKey, duration, PRESETS } from "../play/clock/timeControl";
import { TermsDialog } from "./TermsDialog";

const ratedSetting = preference("rated", "off");

/** One tap on a clock looks for an opponent who wants the same one, and another tap stops looking. */
export function QuickPairing({ me, seeks }: { me: Profile; seeks: Offer[] }) {
  const hasAccount = me.role !== "guest";
  const wantsRated = useStore(ratedSetting) === "on" && hasAccount;
  const [isChoosing, setChoosing] = useState(false);
  return (
    <>
      <div class="pools">
        {PRESETS.map(({ clock, note }) => (
          <Pool
            key={controlKey(clock)}
            clock={clock}
            note={note}
            rated={wantsRated && Boolean(clock)}
            me={me}
            seeks={seeks}
          />
        ))}
      </div>
      <div class="pool-options">
        <Button look="small quiet" onClick={() => setChoosing(true)}>
          {t("Another kind of game…")}
        </Button>
        {hasAccount && (
          <Check isChecked={wantsRated} onChange={(isOn) => ratedSetting.set(isOn ? "on" : "off")}>
            {t("Rated", { context: "a game that counts for ratings" })}
          </Check>
        )}
      </div>
      {isChoosing && (
        <TermsDialog
          title={t("Offer a game")}
          submitLabel={t("Look for an opponent")}
          offersRated={hasAccount}
          onSubmit={(terms) => call("lobby.seek", terms)}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}

interface PoolProps {
  clock?: ClockConfig;
  note: string;
  rated: boolean;
  me: Profile;
  seeks: Offer[];
}

function Pool({ clock, note, rated, me, seeks }: PoolProps) {
  const action = useAction();
  const waiting = seeks.filter(
    (seek) =>
      controlKey(seek.clock) === controlKey(clock) && seek.rated === rated && seek.variant !== "chess960",
  );
  const mine = waiting.find(({ by }) => by.userId === me.userId);
  const toggle = () =>
    attempt(
      mine ? call("lobby.withdrawSeek", { offerId: mine.offerId }) : call("lobby.seek", { clock, rated }),
    );
  return (
    <button type="button" class="pool" aria-pressed={Boolean(mine)} onClick={() => action.run(toggle)}>
      <strong>{clock ? duration(clock.initial ?? 0) : t("No clock")}</strong>{" "}
      <span class="pool-note">
        {mine && <span class="spinner" />}
        {mine ? t("Looking…", { context: "for an opponent" }) : note}
      </span>{" "}
      {!mine && waiting.length > 0 && (
        <span class="tag">
          {t("{count, plural, one {# waiting} other {# waiting}}", {
            count: waiting.length,
            context: "people who want a game",
          })}
        </span>
      )}
    </button>
  );
}
