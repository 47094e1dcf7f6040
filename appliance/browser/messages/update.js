// Brings locales/ up to date with the source, and lists what is wrong. With --check it writes nothing.
// The server's messages come as JSON on standard input.
import { readFileSync, writeFileSync } from "node:fs";
import { text as readAll } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { bareTextIn } from "./bareText.js";
import { catalogueOf, keyOf, pathOf, readCatalogue, TEMPLATE, translatedLanguages } from "./catalogues.js";
import { NO_SCRIPTS, TOO_OLD } from "./early.js";
import { checkTranslation, namesIn } from "./placeholders.js";
import { messagesIn, sourceFiles } from "./source.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const isCheck = process.argv.includes("--check");
const faults = [];

function noteFault(place, check) {
  try {
    check();
  } catch (error) {
    faults.push(`${place}: ${error.message}`);
  }
}

function checkUse({ text, names, isRich }) {
  const needed = namesIn(text, isRich);
  if (names && `${[...names].sort()}` !== `${needed}`) throw new Error(`Give just these values: ${needed}`);
  if (/'[{}#']/.test(text))
    throw new Error(`In ICU's format, this apostrophe would quote what follows: ${text}`);
}

/** One for each text and context, with every file that uses it. */
function merged(uses) {
  const messages = new Map();
  for (const { context, text, file, id } of uses) {
    const message = messages.get(keyOf({ context, text })) ?? { context, text, files: [] };
    message.files = [...new Set([...message.files, file])];
    message.serverId ??= id;
    messages.set(keyOf(message), message);
  }
  const ids = [...messages.values()].map(({ serverId }) => serverId).filter(Boolean);
  for (const id of ids.filter((id, index) => ids.indexOf(id) !== index))
    faults.push(`Two texts have the id ${id}.`);
  return [...messages.values()];
}

/** Entries are compared, and not their layout, which each translator's editor has its own way with. */
function update(path, messages) {
  const before = readCatalogue(path);
  if (!isCheck) return writeFileSync(path, catalogueOf(messages, before));
  const keys = new Set(messages.map(keyOf));
  const stale = [...before.entries.values()].filter((entry) => !keys.has(keyOf(entry)));
  for (const { text } of stale) faults.push(`${path}: No longer used, so run \`make messages\`: ${text}`);
  if (path === TEMPLATE && readFileSync(path, "utf8") !== catalogueOf(messages, before)) {
    faults.push(`${path}: Out of date, so run \`make messages\`.`);
  }
}

function checkTranslations(language, messages) {
  const { entries } = readCatalogue(pathOf(language));
  for (const message of messages) {
    const { translation } = entries.get(keyOf(message)) ?? {};
    noteFault(`${pathOf(language)}: "${message.text}"`, () => {
      if (!translation) throw new Error("Not translated.");
      checkTranslation(message.text, translation, language);
    });
  }
}

const uses = [
  TOO_OLD,
  NO_SCRIPTS,
  ...sourceFiles().flatMap((file) => messagesIn(file)),
  ...JSON.parse(await readAll(process.stdin)),
];
for (const use of uses) noteFault(use.place ?? use.file, () => checkUse(use));
faults.push(...sourceFiles().flatMap((file) => bareTextIn(file)));
const messages = merged(uses);
update(TEMPLATE, messages);
for (const language of translatedLanguages()) {
  update(pathOf(language), messages);
  checkTranslations(language, messages);
}
if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exitCode = 1;
}
