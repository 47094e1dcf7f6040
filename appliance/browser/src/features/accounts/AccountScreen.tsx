import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { Profile } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { Button } from "../../ui/buttons";
import { ConfirmButton } from "../../ui/dialogs/Confirm";
import { Problem } from "../../ui/feedback/states";
import { notify } from "../../ui/feedback/Toast";
import { Field, Form } from "../../ui/forms/Form";
import { useAction } from "../../ui/hooks/useAction";
import { useLoad } from "../../ui/hooks/useLoad";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { dated } from "../../words/formats";
import { t } from "../../words/words";
import { DeleteAccountDialog } from "./DeleteAccountDialog";
import { NewPasswordField } from "./fields";
import { guestTerms } from "./GuestNotice";
import { LanguageButton } from "./language/LanguageButton";
import { BotTag } from "./names/BotTag";
import { profilePath } from "./names/PersonName";
import { inReadersWords } from "./names/standIns";
import { OwnData } from "./OwnData";
import { SignOnSection } from "./sign-on/SignOnSection";
import { signOut } from "./sign-on/signOn";
import { RevokeTokens } from "./tokens/RevokeTokens";

const ROLES: Record<Profile["role"], string> = {
  guest: t("Guest", { context: "a role" }),
  player: t("Player", { context: "a role" }),
  coach: t("Coach", { context: "a role" }),
  admin: t("Admin", { context: "a role" }),
};

export default function AccountScreen() {
  const { me, signOnName, viaProxy } = useServer();
  const [isDeleting, setDeleting] = useState(false);
  const isGuest = me?.role === "guest";
  const mayBeLinked = signOnName && me && !isGuest && !me.hasPassword;
  const signOn = useLoad(
    async () => (mayBeLinked ? await call("sso.status", {}) : { isLinked: false }),
    [me?.userId],
  );
  if (!me) return null;
  return (
    <Page title={t("Your account")} width="narrow">
      <section class="card stack">
        <div class="profile">
          <span class="badge">
            <Icon name="person" />
          </span>
          <div>
            <h2>
              {inReadersWords(me.username)} {me.bot && <BotTag />}
            </h2>
            <p class="hint">
              {ROLES[me.role]} · {t("joined {date}", { date: dated(me.createdAt, { dateStyle: "long" }) })}
            </p>
            {me.email && <p class="hint">{me.email}</p>}
          </div>
        </div>
        {!isGuest && (
          <a class="button primary" href={profilePath(me.username)}>
            {t("My ratings and results")}
          </a>
        )}
        {!isGuest && (
          <a class="button" href="/account/tokens">
            {t("Tokens for programs and bots")}
          </a>
        )}
        <LanguageButton />
        {isGuest ? <GuestChoices /> : !viaProxy && <SignOut />}
      </section>
      {!isGuest && <OwnData />}
      {me.hasPassword && <ChangePassword me={me} />}
      {me.hasPassword && signOnName && <SignOnSection provider={signOnName} />}
      {isGuest || me.hasPassword || signOn.value?.isLinked ? (
        <Button look="quiet-danger" onClick={() => setDeleting(true)}>
          {isGuest ? t("Erase this guest now") : t("Delete my account")}
        </Button>
      ) : (
        signOn.value !== undefined && (
          <p class="hint centred">
            {viaProxy
              ? t(
                  "This account has no password. For one, or to delete the account, ask whoever runs this Rookhall.",
                )
              : t("You sign in with a card. If you lose it, ask your coach for a new one.")}
          </p>
        )
      )}
      {isDeleting && <DeleteAccountDialog me={me} onClose={() => setDeleting(false)} />}
    </Page>
  );
}

function GuestChoices() {
  const { guestDays, registration } = useServer();
  return (
    <>
      <p>
        {guestTerms(guestDays)}{" "}
        {t("An account keeps them for good, on any device.", { context: "them: a guest's games" })}
      </p>
      {registration === "open" && (
        <a class="button primary" href="/sign-up">
          {t("Create an account")}
        </a>
      )}
      <a class="button" href="/sign-in">
        {t("Sign in")}
      </a>
    </>
  );
}

function SignOut() {
  const action = useAction();
  const leave = () => signOut("/");

  async function leaveEverywhere(field: (name: string) => string): Promise<void> {
    await call("auth.endOtherSessions", { revokeTokens: Boolean(field("revokeTokens")) });
    await leave();
    notify(t("You are signed out on every device."));
  }

  return (
    <>
      <Problem text={action.problem} />
      <Button aria-busy={action.isBusy} onClick={() => action.run(leave)}>
        {t("Sign out")}
      </Button>
      <ConfirmButton
        label={t("Sign out everywhere")}
        title={t("Sign out everywhere?")}
        submitLabel={t("Sign out everywhere")}
        onSubmit={leaveEverywhere}
      >
        <p>
          {t("You are signed out on every device, this one too. Your password or card still signs you in.")}
        </p>
        <RevokeTokens />
      </ConfirmButton>
    </>
  );
}

function ChangePassword({ me }: { me: Profile }) {
  // As the form's key, this empties it after each change.
  const [changes, setChanges] = useState(0);

  async function change(field: (name: string) => string): Promise<void> {
    await call("auth.changePassword", {
      currentPassword: field("currentPassword"),
      newPassword: field("newPassword"),
      revokeTokens: Boolean(field("revokeTokens")),
    });
    setChanges(changes + 1);
    notify(t("Your password is changed, and your other devices are signed out."));
  }

  return (
    <section class="card stack">
      <h2>{t("Change password")}</h2>
      <Form key={changes} submitLabel={t("Change password")} onSubmit={change}>
        {/* Tells a password manager whose password this is. */}
        <input type="text" autocomplete="username" value={me.username} hidden />
        <Field name="currentPassword" label={t("Current password")} autocomplete="current-password" />
        <NewPasswordField name="newPassword" label={t("New password")} />
        <RevokeTokens />
      </Form>
    </section>
  );
}
