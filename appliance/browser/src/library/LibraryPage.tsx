import type { ComponentChildren } from "preact";
import { useServer } from "../api/session";
import { withReturn } from "../app/router";
import { Page } from "../ui/Page";
import { Empty } from "../ui/states";
import { SubNav } from "../ui/Tabs";

const PAGES = {
  "/library": "Games",
  "/library/collections": "Collections",
  "/library/import": "Import",
  "/library/scoresheets": "Scoresheets",
};

/** Shows its children to someone with an account, and tells a guest how to get one. */
export function ForAccounts({ children }: { children: ComponentChildren }) {
  if (useServer().me?.role !== "guest") return children;
  return (
    <Page title="Library" width="narrow">
      <Empty icon="book">
        <p>With an account, you can import games, enter your scoresheets and find any position in them.</p>
        <div class="button-row">
          <a class="button primary" href={withReturn("/sign-up")}>
            Make an account
          </a>
          <a class="button" href={withReturn("/sign-in")}>
            Sign in
          </a>
        </div>
      </Empty>
    </Page>
  );
}

export function LibraryPage({ children }: { children: ComponentChildren }) {
  return (
    <ForAccounts>
      <Page title="Library">
        <SubNav label="Library" pages={PAGES} />
        {children}
      </Page>
    </ForAccounts>
  );
}
