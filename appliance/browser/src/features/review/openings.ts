import { pageLanguage, t } from "../../words/words";

/** The usual families, by the English names that the server sends. Variations are too many to translate. */
const NAMES = {
  "Alekhine Defense": t("Alekhine Defense", { context: "chess opening" }),
  "Amar Opening": t("Amar Opening", { context: "chess opening" }),
  "Anderssen's Opening": t("Anderssen's Opening", { context: "chess opening" }),
  "Barnes Opening": t("Barnes Opening", { context: "chess opening" }),
  "Benko Gambit": t("Benko Gambit", { context: "chess opening" }),
  "Benko Gambit Accepted": t("Benko Gambit Accepted", { context: "chess opening" }),
  "Benko Gambit Declined": t("Benko Gambit Declined", { context: "chess opening" }),
  "Benoni Defense": t("Benoni Defense", { context: "chess opening" }),
  "Bird Opening": t("Bird Opening", { context: "chess opening" }),
  "Bishop's Opening": t("Bishop's Opening", { context: "chess opening" }),
  "Blackmar-Diemer Gambit": t("Blackmar-Diemer Gambit", { context: "chess opening" }),
  "Bogo-Indian Defense": t("Bogo-Indian Defense", { context: "chess opening" }),
  "Caro-Kann Defense": t("Caro-Kann Defense", { context: "chess opening" }),
  "Catalan Opening": t("Catalan Opening", { context: "chess opening" }),
  "Center Game": t("Center Game", { context: "chess opening" }),
  "Center Game Accepted": t("Center Game Accepted", { context: "chess opening" }),
  "Clemenz Opening": t("Clemenz Opening", { context: "chess opening" }),
  "Colle System": t("Colle System", { context: "chess opening" }),
  "Czech Defense": t("Czech Defense", { context: "chess opening" }),
  "Danish Gambit": t("Danish Gambit", { context: "chess opening" }),
  "Danish Gambit Accepted": t("Danish Gambit Accepted", { context: "chess opening" }),
  "Dutch Defense": t("Dutch Defense", { context: "chess opening" }),
  "East Indian Defense": t("East Indian Defense", { context: "chess opening" }),
  "Elephant Gambit": t("Elephant Gambit", { context: "chess opening" }),
  "English Defense": t("English Defense", { context: "chess opening" }),
  "English Opening": t("English Opening", { context: "chess opening" }),
  "Englund Gambit": t("Englund Gambit", { context: "chess opening" }),
  "Four Knights Game": t("Four Knights Game", { context: "chess opening" }),
  "French Defense": t("French Defense", { context: "chess opening" }),
  "Grob Opening": t("Grob Opening", { context: "chess opening" }),
  "Grünfeld Defense": t("Grünfeld Defense", { context: "chess opening" }),
  "Horwitz Defense": t("Horwitz Defense", { context: "chess opening" }),
  "Hungarian Opening": t("Hungarian Opening", { context: "chess opening" }),
  "Indian Defense": t("Indian Defense", { context: "chess opening" }),
  "Italian Game": t("Italian Game", { context: "chess opening" }),
  "King's Gambit": t("King's Gambit", { context: "chess opening" }),
  "King's Gambit Accepted": t("King's Gambit Accepted", { context: "chess opening" }),
  "King's Gambit Declined": t("King's Gambit Declined", { context: "chess opening" }),
  "King's Indian Attack": t("King's Indian Attack", { context: "chess opening" }),
  "King's Indian Defense": t("King's Indian Defense", { context: "chess opening" }),
  "King's Knight Opening": t("King's Knight Opening", { context: "chess opening" }),
  "King's Pawn Game": t("King's Pawn Game", { context: "chess opening" }),
  "Kádas Opening": t("Kádas Opening", { context: "chess opening" }),
  "Latvian Gambit": t("Latvian Gambit", { context: "chess opening" }),
  "London System": t("London System", { context: "chess opening" }),
  "Mieses Opening": t("Mieses Opening", { context: "chess opening" }),
  "Modern Defense": t("Modern Defense", { context: "chess opening" }),
  "Neo-Grünfeld Defense": t("Neo-Grünfeld Defense", { context: "chess opening" }),
  "Nimzo-Indian Defense": t("Nimzo-Indian Defense", { context: "chess opening" }),
  "Nimzo-Larsen Attack": t("Nimzo-Larsen Attack", { context: "chess opening" }),
  "Nimzowitsch Defense": t("Nimzowitsch Defense", { context: "chess opening" }),
  "Old Indian Defense": t("Old Indian Defense", { context: "chess opening" }),
  "Owen Defense": t("Owen Defense", { context: "chess opening" }),
  "Petrov's Defense": t("Petrov's Defense", { context: "chess opening" }),
  "Philidor Defense": t("Philidor Defense", { context: "chess opening" }),
  "Pirc Defense": t("Pirc Defense", { context: "chess opening" }),
  "Polish Opening": t("Polish Opening", { context: "chess opening" }),
  "Ponziani Opening": t("Ponziani Opening", { context: "chess opening" }),
  "Queen's Gambit": t("Queen's Gambit", { context: "chess opening" }),
  "Queen's Gambit Accepted": t("Queen's Gambit Accepted", { context: "chess opening" }),
  "Queen's Gambit Declined": t("Queen's Gambit Declined", { context: "chess opening" }),
  "Queen's Indian Defense": t("Queen's Indian Defense", { context: "chess opening" }),
  "Queen's Pawn Game": t("Queen's Pawn Game", { context: "chess opening" }),
  "Rapport-Jobava System": t("Rapport-Jobava System", { context: "chess opening" }),
  "Rat Defense": t("Rat Defense", { context: "chess opening" }),
  "Richter-Veresov Attack": t("Richter-Veresov Attack", { context: "chess opening" }),
  "Ruy Lopez": t("Ruy Lopez", { context: "chess opening" }),
  "Réti Opening": t("Réti Opening", { context: "chess opening" }),
  "Saragossa Opening": t("Saragossa Opening", { context: "chess opening" }),
  "Scandinavian Defense": t("Scandinavian Defense", { context: "chess opening" }),
  "Scotch Game": t("Scotch Game", { context: "chess opening" }),
  "Semi-Slav Defense": t("Semi-Slav Defense", { context: "chess opening" }),
  "Sicilian Defense": t("Sicilian Defense", { context: "chess opening" }),
  "Slav Defense": t("Slav Defense", { context: "chess opening" }),
  "Tarrasch Defense": t("Tarrasch Defense", { context: "chess opening" }),
  "Three Knights Opening": t("Three Knights Opening", { context: "chess opening" }),
  "Torre Attack": t("Torre Attack", { context: "chess opening" }),
  "Trompowsky Attack": t("Trompowsky Attack", { context: "chess opening" }),
  "Van Geet Opening": t("Van Geet Opening", { context: "chess opening" }),
  "Van't Kruijs Opening": t("Van't Kruijs Opening", { context: "chess opening" }),
  "Vienna Game": t("Vienna Game", { context: "chess opening" }),
  "Ware Opening": t("Ware Opening", { context: "chess opening" }),
  "Zukertort Opening": t("Zukertort Opening", { context: "chess opening" }),
};

const FAMILIES = new Map(Object.entries(NAMES));

/** The whole name in English. In another language its family's, or `otherwise` for a rare family. */
export function shownOpening(name: string, otherwise = t("Other opening")): string {
  if (pageLanguage() === "en") return name;
  return FAMILIES.get(name.replace(/[:,].*/, "")) ?? otherwise;
}

/** The families as the reader knows them. */
export const FAMILY_NAMES = [...FAMILIES.values()];

export const shownFamily = (searched: string) => FAMILIES.get(searched) ?? searched;

/** Games are stored, and so searched, under the English names. Any other text stays as it is. */
export function searchedOpening(shown: string): string {
  return [...FAMILIES].find(([, name]) => name.toLowerCase() === shown.toLowerCase())?.[0] ?? shown;
}

/** A list with a row for each family leaves out those that would look like another. */
export function hasOwnName(family: string): boolean {
  return pageLanguage() === "en" || FAMILIES.has(family);
}
