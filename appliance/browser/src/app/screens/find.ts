import type { ComponentType } from "preact";
import NotFoundScreen from "../../features/accounts/sign-in/NotFoundScreen";
import type { ScreenProps } from "../../ui/Page";
import { loadWords } from "../../words/words";
import { loadMoreStyles } from "../moreStyles";

/** The first path that fits is taken. `:id`, or a choice in brackets, becomes the screen's `id`. */
type Screens = Record<string, ComponentType<ScreenProps>>;

/** Few groups, since the bundler makes a file for each pair of them that shares any code. */
const GROUPS = [
  {
    name: "learn",
    paths: /^\/(learn(\/?$|\/(steps|puzzles|endgames))|minigame)/,
    code: () => import("./learn"),
  },
  { name: "training", paths: /^\/(learn|worksheets)/, code: () => import("./training") },
  { name: "study", paths: /^\/(review|analysis)/, code: () => import("./study") },
  { name: "library", paths: /^\/(library|scoresheets)/, code: () => import("./library") },
  { name: "admin", paths: /^\/admin/, code: () => import("./admin") },
  {
    name: "lessons",
    paths: /^\/(lessons|classes\/.+\/(teach|projector|lesson))/,
    code: () => import("./lessons"),
  },
  { name: "classes", paths: /^\/(classes|club-ratings)/, code: () => import("./classes") },
  {
    name: "directing",
    paths:
      /^\/members|^\/tournaments\/(new|.+\/(members|settings|dates|teams|line-ups|attendance|latecomer|prizes|print|report|schools|website))\/?$/,
    code: () => import("./directing"),
  },
  { name: "club", paths: /^\/(tournaments|wall|join)/, code: () => import("./club") },
];
const EVERYDAY = { name: "everyday", code: () => import("./everyday") };

/** Shown to people with no identity too, on a server that is closed to guests. */
const PUBLIC = ["/about", "/card", "/sso", "/sign-in", "/sign-up", "/setup", "/reset"];

async function screensFor(pathname: string): Promise<Screens> {
  const { name, code } = GROUPS.find(({ paths }) => paths.test(pathname)) ?? EVERYDAY;
  await Promise.all([loadWords(name), name !== EVERYDAY.name && loadMoreStyles()]);
  return (await code()).SCREENS;
}

export async function screenAt(pathname: string) {
  for (const [path, Screen] of Object.entries(await screensFor(pathname))) {
    const match = pathname.match(`^${path.replace(":id", "([^/]+)")}/?$`);
    if (match) return { Screen, id: match[1] ?? "", isPublic: PUBLIC.includes(path) };
  }
  return { Screen: NotFoundScreen, id: "", isPublic: true };
}

/** In full screen these are left for a room to look at, so whoever opened one is not here to be paired. */
export function isProjectorPath(pathname: string): boolean {
  return /^\/(wall|join|tournaments\/.+\/wall|classes\/.+\/projector)\/?$/.test(pathname);
}
