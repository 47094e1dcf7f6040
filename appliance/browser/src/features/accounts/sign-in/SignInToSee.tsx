import { useServer } from "../../../api/session";
import { withReturn } from "../../../state/router";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";

/** For a page that was not found. The server says the same of what is not there and what is someone else's. */
export function SignInToSee() {
  const { me, viaProxy } = useServer();
  if (viaProxy) return null;
  if (me && me.role !== "guest") {
    return (
      <p>
        {rich(
          "You are signed in as {name}. If this is for another account, <link>sign in with that one</link>.",
          { name: me.username, link: <a href={withReturn("/sign-in")} /> },
        )}
      </p>
    );
  }
  return (
    <>
      <p>{t("If it is yours, or was shared with you, sign in to see it.")}</p>
      <a class="button primary" href={withReturn("/sign-in")}>
        {t("Sign in")}
      </a>
    </>
  );
}
