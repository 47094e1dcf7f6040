import { useServer } from "../../api/session";
import { withReturn } from "../../state/router";
import { rich } from "../../words/rich";
import { t } from "../../words/words";

export function guestTerms(guestDays: number): string {
  return t(
    "A guest's games belong to this browser, and are erased after {days, plural, one {# day} other {# days}} without a visit.",
    { days: guestDays },
  );
}

/** Tells a guest how long their games are kept. Anyone else sees nothing. */
export function GuestNotice() {
  const { me, guestDays, registration } = useServer();
  if (me?.role !== "guest") return null;
  return (
    <p class="footnote">
      {t("You are playing as a guest.")} {guestTerms(guestDays)}{" "}
      {registration === "open" ? (
        rich("<signUp>Create an account</signUp> to keep them, or <signIn>sign in</signIn>.", {
          signUp: <a href={withReturn("/sign-up")} />,
          signIn: <a href={withReturn("/sign-in")} />,
          context: "them: a guest's games",
        })
      ) : (
        <a href={withReturn("/sign-in")}>{t("Sign in")}</a>
      )}
    </p>
  );
}
