import { call } from "../../../api/call";
import type { Profile } from "../../../api/operations.gen";
import { refreshSession, useServer } from "../../../api/session";
import { navigate } from "../../../state/router";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Problem } from "../../../ui/feedback/states";
import { useAction } from "../../../ui/hooks/useAction";
import { Icon } from "../../../ui/Icon";
import { takeUpLanguage } from "../../../ui/language/following";
import { deviceLanguage, knownLanguage, LANGUAGES } from "../../../words/languages";
import { t } from "../../../words/words";

export const SAME_AS_BROWSER = t("Same as the browser", { context: "a choice of language" });

const hasAccount = (me?: Profile) => me !== undefined && me.role !== "guest";

/** It would win over the choice. The rest stays, as a one-use link has its secret after the "#". */
function dropAddressLanguage(): void {
  const url = new URL(location.href);
  if (!url.searchParams.has("lang")) return;
  url.searchParams.delete("lang");
  navigate(url.href, { replace: true });
}

/** An empty code stands for the browser's language. */
async function choose(code: string, me?: Profile): Promise<void> {
  if (hasAccount(me)) {
    await call("auth.setLanguage", { language: code || undefined });
    await refreshSession();
  }
  // An account with no language would follow the device's, and not the browser's.
  if (!hasAccount(me) || !code) deviceLanguage.set(code);
  dropAddressLanguage();
  takeUpLanguage();
}

export function LanguageDialog({ onClose }: { onClose: () => void }) {
  const { me } = useServer();
  const action = useAction();
  const chosen = knownLanguage([me?.language, deviceLanguage.value]) ?? "";

  const row = (code: string, name: string, isUnchecked: boolean) => (
    <button
      key={code}
      type="button"
      aria-current={code === chosen || undefined}
      onClick={() => action.run(() => choose(code, me).then(onClose))}
    >
      <span class="row-words">
        <span lang={code || undefined}>{name}</span>{" "}
        {isUnchecked && <span class="hint">{t("Model-translated", { context: "said of a language" })}</span>}
      </span>
      {code === chosen && <Icon name="check" />}
    </button>
  );

  return (
    <Dialog title={t("Language")} onClose={onClose}>
      <p class="hint">
        {hasAccount(me)
          ? t("Your choice goes with your account, to every device.")
          : t("Your choice is kept on this device.")}
      </p>
      <Problem text={action.problem} />
      <div class="menu">
        {row("", SAME_AS_BROWSER, false)}
        {LANGUAGES.map(({ code, name, isUnchecked }) => row(code, name, isUnchecked))}
      </div>
      {LANGUAGES.some(({ isUnchecked }) => isUnchecked) && (
        <p class="hint">
          {t("A computer wrote the model-translated languages, and no native speaker has checked them.")}
        </p>
      )}
    </Dialog>
  );
}
