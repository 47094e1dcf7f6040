import { useServer } from "../../api/session";
import { withReturn } from "../../state/router";
import { count } from "../../words/formats";

export function guestTerms(guestDays: number): string {
  return `A guest's games belong to this browser, and are erased after ${count(guestDays, "day")} without a visit.`;
}

/** Tells a guest how long their games are kept. Anyone else sees nothing. */
export function GuestNotice() {
  const { me, guestDays, registration } = useServer();
  if (me?.role !== "guest") return null;
  return (
    <p class="footnote">
      You are playing as a guest. {guestTerms(guestDays)}{" "}
      {registration === "open" ? (
        <>
          <a href={withReturn("/sign-up")}>Create an account</a> to keep them, or{" "}
          <a href={withReturn("/sign-in")}>sign in</a>.
        </>
      ) : (
        <a href={withReturn("/sign-in")}>Sign in</a>
      )}
    </p>
  );
}
