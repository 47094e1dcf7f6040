import type { Profile } from "../api/operations.gen";
import type { IconName } from "../ui/Icon";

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
  { path: "/", label: "Play", icon: "play", covers: ["/new"] },
  { path: "/learn", label: "Learn", icon: "learn" },
  { path: "/library", label: "Library", icon: "book", covers: ["/scoresheets"] },
  { path: "/tournaments", label: "Tournaments", icon: "cup" },
];

/** These are always in the menu. */
export const OTHER_PLACES: Place[] = [
  { path: "/games", label: "My games", icon: "grid" },
  { path: "/analysis", label: "Analysis", icon: "branch" },
  { path: "/wall", label: "Watch", icon: "screen" },
  { path: "/leaderboards", label: "Leaderboards", icon: "medal" },
  { path: "/classes", label: "Classes", icon: "people", isFor: ({ role }) => role !== "guest" },
  { path: "/admin", label: "Admin", icon: "sliders", isFor: ({ role }) => role === "admin" },
  { path: "/about", label: "About", icon: "info" },
];

export function isAt({ path, covers = [] }: Place, pathname: string): boolean {
  return [path, ...covers].some((own) => pathname === own || pathname.startsWith(`${own}/`));
}
