import { call } from "../../../api/call";
import type { Profile } from "../../../api/operations.gen";
import { changeIdentity } from "../../../api/session";
import { ConfirmButton } from "../../../ui/dialogs/Confirm";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";

export function BotSection({ me }: { me: Profile }) {
  return (
    <section class="card stack">
      <h2>{t("Bots")}</h2>
      {me.bot ? (
        <p>
          {rich(
            "{name} is a bot. Give its program a token that can play games as a bot, and the address {address}. While the program runs, anyone can challenge it from the lobby.",
            { name: me.username, address: <code>{location.origin}/</code> },
          )}
        </p>
      ) : (
        <>
          <p>
            {t(
              "A chess program needs an account of its own, which everyone can see is a bot. It must be a new one that has played no games.",
            )}
          </p>
          <ConfirmButton
            label={t("Make this account a bot")}
            title={t("Make {name} a bot?", { name: me.username })}
            submitLabel={t("Make it a bot for good")}
            isDangerous
            onSubmit={() => changeIdentity(() => call("players.becomeBot", {}))}
          >
            <p>
              {t("This cannot be undone. Quick pairing will never match this account with a person again.")}
            </p>
          </ConfirmButton>
        </>
      )}
    </section>
  );
}
