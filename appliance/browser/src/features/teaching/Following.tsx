import type { ComponentChildren } from "preact";
import { Reconnecting } from "../../ui/feedback/Reconnecting";
import { Loading } from "../../ui/feedback/states";
import { MessagePage } from "../../ui/Page";
import { t } from "../../words/words";
import { SignInToSee } from "../accounts/sign-in/SignInToSee";
import type { Live } from "./useLiveLesson";

interface Props<V> {
  live: Live<V>;
  children: (view: V) => ComponentChildren;
}

/** A screen of a lesson once it has come, with a warning while it may be behind. */
export function Following<V>({ live: { view, refusal, isCurrent }, children }: Props<V>) {
  if (refusal) {
    return (
      <MessagePage title={t("You cannot open this lesson")} icon="people">
        <p>{refusal}</p>
        <SignInToSee />
        <a class="button primary" href="/classes">
          {t("See my classes")}
        </a>
      </MessagePage>
    );
  }
  if (!view) return <Loading />;
  return (
    <div class="live-lesson">
      <Reconnecting warning={isCurrent ? undefined : t("Reconnecting… The board may be out of date.")} />
      {children(view)}
    </div>
  );
}
