import type { ComponentChildren } from "preact";
import { useServer } from "../../api/session";
import { Page } from "../../ui/Page";
import { SubNav } from "../../ui/Tabs";
import { t } from "../../words/words";
import { SignUpFirst } from "../accounts/sign-in/SignUpFirst";

const PAGES = {
  "/library": t("Games"),
  "/library/collections": t("Collections"),
  "/library/import": t("Import", { context: "button or tab: import games" }),
  "/library/scoresheets": t("Scoresheets"),
};

/** Shows its children to someone with an account, and tells a guest how to get one. */
export function ForAccounts({ children }: { children: ComponentChildren }) {
  return useServer().me?.role === "guest" ? <NoLibraryYet /> : children;
}

export function NoLibraryYet() {
  return (
    <Page title={t("Library")} width="narrow" look="message">
      <SignUpFirst
        icon="book"
        promise={t(
          "With an account, you can import games, enter your scoresheets and find any position in them.",
        )}
      />
    </Page>
  );
}

export function LibraryPage({ children }: { children: ComponentChildren }) {
  const prepare = (
    <a class="button small" href="/learn/prepare">
      {t("Prepare against…")}
    </a>
  );
  return (
    <ForAccounts>
      <Page title={t("Library")} actions={prepare}>
        <SubNav label={t("Library")} pages={PAGES} />
        {children}
      </Page>
    </ForAccounts>
  );
}
