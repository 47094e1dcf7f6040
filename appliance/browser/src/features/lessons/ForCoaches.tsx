import type { ComponentChildren } from "preact";
import { useServer } from "../../api/session";
import { t } from "../../words/words";
import { SignInFirst } from "../accounts/sign-in/SignInFirst";

/** For anyone but a coach, it says so and loads nothing. */
export function ForCoaches({ children }: { children: ComponentChildren }) {
  const role = useServer().me?.role;
  if (role === "coach" || role === "admin") return <>{children}</>;
  return (
    <SignInFirst title={t("For coaches only")}>
      {t("This is where coaches prepare their lessons. If you are one, sign in.")}
    </SignInFirst>
  );
}
