import type { Profile } from "../api/operations.gen";
import type { IconName } from "../ui/Icon";
import { t } from "../words/words";

export interface Place {
  path: string;
  label: string;
  icon: IconName;
  /** Other addresses that belong to it. */
  covers?: string[];
  isFor?: (me: Profile) => boolean;
}

/** The header names these wherever it has room. */
export const MAIN_PLACES: Place[] = [
  { path: "/", label: t("Play", { context: "a place in the main menu" }), icon: "play", covers: ["/new"] },
  { path: "/learn", label: t("Learn"), icon: "learn" },
  { path: "/library", label: t("Library"), icon: "book", covers: ["/scoresheets"] },
  { path: "/tournaments", label: t("Tournaments"), icon: "cup" },
];

/** These are always in the menu. */
export const OTHER_PLACES: Place[] = [
  { path: "/games", label: t("My games"), icon: "grid" },
  { path: "/analysis", label: t("Analysis"), icon: "branch" },
  { path: "/wall", label: t("Watch", { context: "a place in the main menu" }), icon: "screen" },
  { path: "/leaderboards", label: t("Leaderboards"), icon: "medal" },
  { path: "/classes", label: t("Classes"), icon: "people", isFor: ({ role }) => role !== "guest" },
  {
    path: "/members",
    label: t("Members", { context: "the register of the club's people" }),
    icon: "list",
    isFor: ({ role }) => role === "coach" || role === "admin",
  },
  {
    path: "/lessons",
    label: t("Lessons"),
    icon: "clipboard",
    isFor: ({ role }) => role === "coach" || role === "admin",
  },
  {
    path: "/admin",
    label: t("Admin", { context: "a place in the main menu" }),
    icon: "sliders",
    isFor: ({ role }) => role === "admin",
  },
  { path: "/about", label: t("About"), icon: "info" },
];

export function isAt({ path, covers = [] }: Place, pathname: string): boolean {
  return [path, ...covers].some((own) => pathname === own || pathname.startsWith(`${own}/`));
}
