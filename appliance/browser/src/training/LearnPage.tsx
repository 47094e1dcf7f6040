import type { ComponentChildren } from "preact";
import { useServer } from "../api/session";
import { withReturn } from "../app/router";
import { Page } from "../ui/Page";
import { Empty } from "../ui/states";
import { SubNav } from "../ui/Tabs";

const PAGES = {
  "/learn": "Drills",
  "/learn/repertoire": "Openings",
  "/learn/insights": "Insights",
  "/learn/homework": "Homework",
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
    <Page title="Learn">
      <SubNav label="Learn" pages={PAGES} />
      {forAccounts && isGuest ? <SignUpFirst promise={forAccounts} /> : children}
    </Page>
  );
}

export function SignUpFirst({ promise }: { promise: string }) {
  return (
    <Empty icon="learn">
      <p>{promise}</p>
      <div class="button-row">
        <a class="button primary" href={withReturn("/sign-up")}>
          Make an account
        </a>
        <a class="button" href={withReturn("/sign-in")}>
          Sign in
        </a>
      </div>
    </Empty>
  );
}
