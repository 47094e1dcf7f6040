import type { ComponentChildren } from "preact";
import { useStore } from "../../state/store";
import { Reconnecting } from "../../ui/feedback/Reconnecting";
import { Failure, Loading } from "../../ui/feedback/states";
import type { Load } from "../../ui/hooks/useLoad";
import { MessagePage } from "../../ui/Page";
import { t } from "../../words/words";
import { SignInToSee } from "../accounts/sign-in/SignInToSee";
import { isCutOff } from "./news";

const MISSING = {
  tournament: t("No such tournament"),
  event: t("No such event"),
  season: t("No such season"),
};

interface Props<T> {
  load: Load<T | null>;
  what: keyof typeof MISSING;
  children: (value: T) => ComponentChildren;
}

/** The frame of a screen about one thing that others may change or delete. */
export function Following<T>({ load, what, children }: Props<T>) {
  const isStale = useStore(isCutOff) || load.problem !== undefined;
  if (load.value === undefined)
    return load.problem ? <Failure problem={load.problem} retry={load.reload} /> : <Loading />;
  if (load.value === null) {
    return (
      <MessagePage title={MISSING[what]} icon="cup">
        <p>{t("It may have been deleted, or be only for its players.")}</p>
        <SignInToSee />
        <a class="button" href="/tournaments">
          {t("See all tournaments")}
        </a>
      </MessagePage>
    );
  }
  return (
    <>
      <Reconnecting warning={isStale ? t("Reconnecting… This may be out of date.") : undefined} />
      {children(load.value)}
    </>
  );
}
