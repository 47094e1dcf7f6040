import type { ComponentChildren } from "preact";
import { useServer } from "../../api/session";
import { Page } from "../../ui/Page";
import { SubNav } from "../../ui/Tabs";
import { t } from "../../words/words";
import { SignUpFirst } from "../accounts/sign-in/SignUpFirst";

const PAGES = {
  "/learn": t("Drills"),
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
  return (
    <Page title={t("Learn", { context: "a place in the main menu" })}>
      <SubNav label={t("Learn", { context: "a place in the main menu" })} pages={PAGES} />
      {forAccounts && isGuest ? <SignUpFirst icon="learn" promise={forAccounts} /> : children}
    </Page>
  );
}
