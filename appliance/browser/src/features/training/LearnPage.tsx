import type { ComponentChildren } from "preact";
import { useServer } from "../../api/session";
import { address } from "../../state/router";
import { useStore } from "../../state/store";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { SubNav } from "../../ui/Tabs";
import { t } from "../../words/words";
import { SignUpFirst } from "../accounts/sign-in/SignUpFirst";

const LEARN = t("Learn", { context: "a place in the main menu" });

/** No more than these fit one row of a phone. */
const TABS = {
  "/learn": t("Today"),
  "/learn/steps": t("First steps"),
  "/learn/puzzles": t("Puzzles"),
  "/learn/endgames": t("Endgames"),
};

/** These are reached from the first page, and lead back to it. */
const OTHER_PAGES = {
  "/learn/drills": t("Drills"),
  "/learn/cards": t("All cards"),
  "/learn/log": t("Your answers"),
  "/learn/repertoire": t("Openings"),
  "/learn/insights": t("Insights"),
  "/learn/homework": t("Homework"),
};

interface Props {
  /** What an account would give a guest. With it, a guest is shown that in place of the page. */
  forAccounts?: string;
  children: ComponentChildren;
}

/** The frame of the pages under Learn. */
export function LearnPage({ forAccounts, children }: Props) {
  const isGuest = useServer().me?.role === "guest";
  const { pathname } = useStore(address);
  const title = Object.entries(OTHER_PAGES).find(([path]) => pathname.startsWith(path))?.[1];
  const back = (
    <a class="button small quiet" href="/learn">
      <Icon name="previous" />
      {t("Back to Learn")}
    </a>
  );
  return (
    <Page title={title ?? LEARN} look="learn" actions={title && back}>
      {!title && <SubNav label={LEARN} pages={TABS} />}
      {forAccounts && isGuest ? <SignUpFirst icon="learn" promise={forAccounts} /> : children}
    </Page>
  );
}
