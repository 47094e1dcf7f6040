// What a message's placeholders are, and whether a translation keeps to them.
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

const COUNTING = ["number", "plural", "selectordinal"];
const CHOICES = {
  piece: ["pawn", "knight", "bishop", "rook", "queen", "king"],
  side: ["white", "black"],
};

/** How a translation may write a value, by how the English does. */
const MAY_BECOME = {
  "": [""],
  move: ["move"],
  day: ["day"],
  list: ["list"],
  or: ["or"],
  commas: ["commas", "list"],
  semicolons: ["semicolons"],
  sentences: ["sentences"],
  select: ["select"],
  piece: ["piece", "select"],
  side: ["side", "select"],
  number: COUNTING,
  plural: COUNTING,
  selectordinal: COUNTING,
};

function usesIn(tokens, within = []) {
  return tokens.flatMap((token) => {
    if (token === "#" && within[0] === "select" && within.length > 1) {
      throw new Error("Inside a select, write {name, number} in place of #.");
    }
    if (typeof token === "string") return [];
    const [name, kind = "", format] = token;
    if (!(kind in MAY_BECOME) || typeof format === "string")
      throw new Error(`{${name}} has an unknown format.`);
    const { offset: _, ...cases } = format ?? {};
    if (format && !cases.other) throw new Error(`{${name}} needs the case "other".`);
    const inner = Object.values(cases).flatMap((tokens) => usesIn(tokens, [kind, ...within]));
    return [{ name, kind, cases: Object.keys(cases) }, ...inner];
  });
}

const usesOf = (text) => usesIn(compileMessageOrThrow(text));
const distinct = (items) => [...new Set(items)].sort();
const tagsOf = (text) => distinct(text.match(/<\/?\w+>/g) ?? []);

/** The values that a message needs. Throws if it is not well formed. */
export function namesIn(text, isRich) {
  const tags = isRich ? tagsOf(text).map((tag) => tag.replace(/\W/g, "")) : [];
  return distinct([...usesOf(text).map(({ name }) => name), ...tags]);
}

/** Throws, with the reason, if the translation would lose or garble a value. */
export function checkTranslation(text, translation, language) {
  const [english, translated] = [usesOf(text), usesOf(translation)];
  const [wanted, given] = [text, translation].map((each) => [...namesIn(each), ...tagsOf(each)].join(" "));
  if (given !== wanted) throw new Error(`It must have the placeholders [${wanted}], and has [${given}].`);
  for (const { name, kind, cases } of translated) {
    const originals = english.filter((use) => use.name === name);
    if (!originals.some((use) => MAY_BECOME[use.kind].includes(kind))) {
      throw new Error(`Write {${name}} in the way that the English does.`);
    }
    const known = kind === "select" ? choicesOf(originals) : categoriesOf(language, kind);
    const unknown = cases.find((key) => key !== "other" && !known.includes(key) && !/^\d+$/.test(key));
    if (unknown) throw new Error(`{${name}} is never "${unknown}".`);
  }
}

function choicesOf(uses) {
  return uses.flatMap(({ kind, cases }) => CHOICES[kind] ?? cases);
}

function categoriesOf(language, kind) {
  const type = kind === "plural" ? "cardinal" : "ordinal";
  return new Intl.PluralRules(language, { type }).resolvedOptions().pluralCategories;
}
