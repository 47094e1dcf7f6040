import type { ComponentChildren } from "preact";
import { useServer } from "../../api/session";
import { Page } from "../../ui/Page";
import { SubNav } from "../../ui/Tabs";
import { t } from "../../words/words";
import { SignInFirst } from "../accounts/sign-in/SignInFirst";

const TABS = {
  "/admin": t("People"),
  "/admin/chat": t("Chat"),
  "/admin/settings": t("Settings"),
  "/admin/reference": t("Reference games"),
  "/admin/puzzles": t("Puzzles"),
  "/admin/backups": t("Backups"),
  "/admin/health": t("Health", { context: "tab: how the server is doing" }),
};

/** The frame of the admin's pages. For anyone else, it says so and loads nothing. */
export function AdminPage({ children }: { children: ComponentChildren }) {
  const { me } = useServer();
  if (me?.role !== "admin") {
    return (
      <SignInFirst title={t("For admins only")}>
        {t("This page is for the people who run this Rookhall. If that is you, sign in as an admin.")}
      </SignInFirst>
    );
  }
  return (
    <Page title={t("Admin")} width="roomy">
      <SubNav label={t("Admin")} pages={TABS} />
      {children}
    </Page>
  );
}
