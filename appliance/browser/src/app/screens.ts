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
}

const NOT_FOUND: Screen = { path: /^/, load: () => import("../screens/NotFound"), isPublic: true };

const SCREENS: Screen[] = [
  { path: /^\/$/, load: () => import("../screens/Home") },
  { path: /^\/new\/?$/, load: () => import("../screens/NewGame") },
  { path: /^\/game\/([^/]+)\/?$/, load: () => import("../screens/Game") },
  { path: /^\/games\/?$/, load: () => import("../screens/MyGames") },
  { path: /^\/account\/?$/, load: () => import("../screens/Account") },
  { path: /^\/sign-in\/?$/, load: () => import("../screens/SignIn"), isPublic: true },
  { path: /^\/sign-up\/?$/, load: () => import("../screens/SignUp"), isPublic: true },
  { path: /^\/setup\/?$/, load: () => import("../screens/FirstAdmin"), isPublic: true },
  { path: /^\/reset\/?$/, load: () => import("../screens/ResetPassword"), isPublic: true },
];

export function screenAt(path: string): Screen {
  return SCREENS.find((screen) => screen.path.test(path)) ?? NOT_FOUND;
}
