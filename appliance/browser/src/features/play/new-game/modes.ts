import { t } from "../../../words/words";

export const MODES = [
  {
    mode: "computer",
    icon: "computer",
    label: t("Computer"),
    title: t("Play the computer"),
    description: t("From first steps to full strength."),
    needsEngine: true,
  },
  {
    mode: "friend",
    icon: "link",
    label: t("Friend"),
    title: t("Invite a friend"),
    description: t("Send a link or show a code."),
    needsEngine: false,
  },
  {
    mode: "together",
    icon: "people",
    label: t("Together", { context: "two people on one device" }),
    title: t("Play together"),
    description: t("Take turns on this device."),
    needsEngine: false,
  },
  {
    mode: "watch",
    icon: "eye",
    label: t("Watch", { context: "button: watch two computers play" }),
    title: t("Watch computers"),
    description: t("Pick two and see who wins."),
    needsEngine: true,
  },
] as const;

export type Mode = (typeof MODES)[number]["mode"];

export const NO_ENGINE = t("Computer games need Stockfish. Ask whoever runs this Rookhall to install it.");
