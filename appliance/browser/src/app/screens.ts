import type { ComponentType } from "preact";

export interface ScreenProps {
  /** What the group in the screen's path matched. */
  id: string;
}

export interface Screen {
  path: RegExp;
  load: () => Promise<{ default: ComponentType<ScreenProps> }>;
  /** Shown to people with no identity, on a server that is closed to guests. */
  isPublic?: boolean;
  /** In full screen it is left for a room to look at, so whoever opened it is not here to be paired. */
  isForProjector?: boolean;
}

const NOT_FOUND: Screen = { path: /^/, load: () => import("../screens/NotFound"), isPublic: true };

const SCREENS: Screen[] = [
  { path: /^\/$/, load: () => import("../screens/Home") },
  { path: /^\/new\/?$/, load: () => import("../screens/NewGame") },
  { path: /^\/game\/([^/]+)\/?$/, load: () => import("../screens/Game") },
  { path: /^\/games\/?$/, load: () => import("../screens/MyGames") },
  { path: /^\/review\/([^/]+)\/?$/, load: () => import("../screens/Review") },
  { path: /^\/analysis\/?$/, load: () => import("../screens/Analysis") },
  { path: /^\/learn\/?$/, load: () => import("../screens/Learn") },
  { path: /^\/learn\/drill\/?$/, load: () => import("../screens/Drill") },
  { path: /^\/learn\/cards\/?$/, load: () => import("../screens/DrillCards") },
  { path: /^\/learn\/log\/?$/, load: () => import("../screens/DrillLog") },
  { path: /^\/learn\/repertoire\/?$/, load: () => import("../screens/Repertoires") },
  { path: /^\/learn\/repertoire\/(white|black)\/?$/, load: () => import("../screens/Repertoire") },
  { path: /^\/learn\/insights\/?$/, load: () => import("../screens/Insights") },
  { path: /^\/learn\/insights\/games\/?$/, load: () => import("../screens/InsightGames") },
  { path: /^\/learn\/homework\/?$/, load: () => import("../screens/HomeworkList") },
  { path: /^\/learn\/homework\/([^/]+)\/?$/, load: () => import("../screens/Homework") },
  { path: /^\/wall\/?$/, load: () => import("../screens/Wall"), isForProjector: true },
  { path: /^\/join\/?$/, load: () => import("../screens/Join"), isForProjector: true },
  { path: /^\/player\/([^/]+)\/?$/, load: () => import("../screens/Player") },
  { path: /^\/leaderboards\/?$/, load: () => import("../screens/Leaderboards") },
  { path: /^\/classes\/?$/, load: () => import("../screens/Classes") },
  { path: /^\/classes\/([^/]+)\/?$/, load: () => import("../screens/Class") },
  { path: /^\/tournaments\/?$/, load: () => import("../screens/Tournaments") },
  { path: /^\/tournaments\/new\/?$/, load: () => import("../screens/NewTournament") },
  { path: /^\/tournaments\/of-game\/([^/]+)\/?$/, load: () => import("../screens/TournamentOfGame") },
  { path: /^\/tournaments\/events\/([^/]+)\/?$/, load: () => import("../screens/TournamentEvent") },
  {
    path: /^\/tournaments\/events\/([^/]+)\/wall\/?$/,
    load: () => import("../screens/EventWall"),
    isForProjector: true,
  },
  { path: /^\/tournaments\/seasons\/([^/]+)\/?$/, load: () => import("../screens/Season") },
  { path: /^\/tournaments\/([^/]+)\/?$/, load: () => import("../screens/Tournament") },
  { path: /^\/tournaments\/([^/]+)\/settings\/?$/, load: () => import("../screens/TournamentSettings") },
  { path: /^\/tournaments\/([^/]+)\/print\/?$/, load: () => import("../screens/TournamentPrint") },
  {
    path: /^\/tournaments\/([^/]+)\/wall\/?$/,
    load: () => import("../screens/TournamentWall"),
    isForProjector: true,
  },
  { path: /^\/about\/?$/, load: () => import("../screens/About"), isPublic: true },
  { path: /^\/library\/?$/, load: () => import("../screens/Library") },
  { path: /^\/library\/import\/?$/, load: () => import("../screens/LibraryImport") },
  { path: /^\/library\/collections\/?$/, load: () => import("../screens/LibraryCollections") },
  { path: /^\/library\/collections\/([^/]+)\/?$/, load: () => import("../screens/LibraryCollection") },
  { path: /^\/library\/scoresheets\/?$/, load: () => import("../screens/LibraryScoresheets") },
  { path: /^\/scoresheets\/([^/]+)\/?$/, load: () => import("../screens/Scoresheet") },
  { path: /^\/admin\/?$/, load: () => import("../screens/AdminPeople") },
  { path: /^\/admin\/settings\/?$/, load: () => import("../screens/AdminSettings") },
  { path: /^\/admin\/chat\/?$/, load: () => import("../screens/AdminChat") },
  { path: /^\/admin\/health\/?$/, load: () => import("../screens/AdminHealth") },
  { path: /^\/card\/?$/, load: () => import("../screens/Card"), isPublic: true },
  { path: /^\/account\/?$/, load: () => import("../screens/Account") },
  { path: /^\/account\/tokens\/?$/, load: () => import("../screens/Tokens") },
  { path: /^\/sso$/, load: () => import("../screens/SignOnReturn"), isPublic: true },
  { path: /^\/sign-in\/?$/, load: () => import("../screens/SignIn"), isPublic: true },
  { path: /^\/sign-up\/?$/, load: () => import("../screens/SignUp"), isPublic: true },
  { path: /^\/setup\/?$/, load: () => import("../screens/FirstAdmin"), isPublic: true },
  { path: /^\/reset\/?$/, load: () => import("../screens/ResetPassword"), isPublic: true },
];

export function screenAt(path: string): Screen {
  return SCREENS.find((screen) => screen.path.test(path)) ?? NOT_FOUND;
}
