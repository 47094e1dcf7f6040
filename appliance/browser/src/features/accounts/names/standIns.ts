import { t } from "../../../words/words";

// The server stores these in place of a name. They serve as codes: no username has a space or a hyphen.
// Not words: the server's FORMER_MEMBER
const FORMER_MEMBER = "Former member";
const GUEST = /^Guest-(\d+)$/;

/** The name of someone who has played here. Only one that the server made up is translated. */
export function inReadersWords(name: string): string {
  if (name === FORMER_MEMBER) return t("Former member");
  const number = GUEST.exec(name)?.[1];
  return number ? t("Guest-{number}", { number, context: "a guest's name: keep it short" }) : name;
}
