import { t } from "../../words/words";
import { shownName } from "../accounts/names/pupils";
import { kindOfGame } from "../library/words";
import type { Study } from "./moves/pgn";

/** A heading and a line under it, from whichever tags say something. */
export function describe({ tags }: Study): { title: string; detail: string } {
  const known = (name: string) => (/^[?.*\s-]*$/.test(tags.get(name) ?? "") ? undefined : tags.get(name));
  // Not words: the names of tags.
  const [white, black, event] = [known("White"), known("Black"), known("Event")];
  if (!white && !black) return { title: event ?? t("Analysis board"), detail: "" };
  const wasPlayedHere = tags.has("GameId");
  const occasion = event && wasPlayedHere ? kindOfGame(event) : event;
  // Not words: the names of tags.
  const facts = [known("Result")?.replaceAll("1/2", "½"), occasion, known("Date")?.slice(0, 4)];
  const players = [white ?? "?", black ?? "?"];

  return {
    title: (wasPlayedHere ? players.map(shownName) : players).join(" – "),
    detail: facts.filter(Boolean).join(" · "),
  };
}
