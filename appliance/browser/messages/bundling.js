// Takes the messages out of the bundle, and puts them in a file for each language and group of screens.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { keyOf, pathOf, readCatalogue, TEMPLATE, translatedLanguages } from "./catalogues.js";
import { inPseudo, PSEUDO } from "./pseudo.js";
import { messagesIn, sourceFiles } from "./source.js";

/** The server's messages by the name of a catalogue: all of them, and those of each feature. */
function serverParts() {
  const all = [...readCatalogue(TEMPLATE).entries.values()].filter(({ serverId }) => serverId);
  const parts = new Map([["server", all]]);
  for (const message of all) {
    const features = message.files.map((file) => /^features\/(\w+)/.exec(file)?.[1]).filter(Boolean);
    for (const part of new Set(features.map((feature) => `server-${feature}`))) {
      parts.set(part, [...(parts.get(part) ?? []), message]);
    }
  }
  return parts;
}

export class Messages {
  #serverParts = serverParts();
  #byFile = new Map(sourceFiles().map((file) => [file, messagesIn(file)]));
  #ids = new Map();
  #catalogues = new Map(translatedLanguages().map((language) => [language, readCatalogue(pathOf(language))]));

  constructor() {
    for (const message of [...this.#byFile.values()].flat()) {
      if (!this.#ids.has(keyOf(message))) this.#ids.set(keyOf(message), this.#ids.size.toString(36));
    }
  }

  /** Options for esbuild, which put a short id in place of each message's text. `added` is more code, by file. */
  options(added = new Map()) {
    const load = ({ path }) => {
      const file = relative(process.cwd(), path);
      if (!this.#byFile.has(file)) return undefined;
      return { contents: this.#withIds(file) + (added.get(file) ?? ""), loader: "default" };
    };
    return {
      plugins: [{ name: "messages", setup: (build) => build.onLoad({ filter: /\.tsx?$/ }, load) }],
      define: {
        BUILT_LANGUAGES: JSON.stringify(this.#languages()),
        SERVER_PARTS: JSON.stringify([...this.#serverParts.keys()]),
      },
    };
  }

  /** The compiled messages of these source files, by id. */
  compiled(files, language) {
    const messages = files.flatMap((file) => this.#byFile.get(file) ?? []);
    return Object.fromEntries(
      messages.map((one) => [this.#ids.get(keyOf(one)), this.#compile(one, language)]),
    );
  }

  /** The text of each file to write, by name. `parts` has the source files of each group of screens. */
  files(parts) {
    const files = new Map();
    for (const language of ["en", ...this.#catalogues.keys(), PSEUDO]) {
      for (const [part, sources] of parts) files.set(`${language}-${part}`, this.compiled(sources, language));
      // The server sends the English itself.
      if (language === "en") continue;
      for (const [part, messages] of this.#serverParts) {
        const compiled = messages.map((message) => [message.serverId, this.#compile(message, language)]);
        files.set(`${language}-${part}`, Object.fromEntries(compiled));
      }
    }
    const edition = createHash("sha256")
      .update(JSON.stringify([...files]))
      .digest("hex")
      .slice(0, 8);
    const named = [...files].map(([name, content]) => [`${name}-${edition}.json`, JSON.stringify(content)]);
    return { edition, texts: new Map(named) };
  }

  /** One sentence in each language, for where no catalogue can be loaded. */
  inEachLanguage(message) {
    const translated = [...this.#catalogues.keys()].map((code) => [code, this.#translate(message, code)]);
    return { en: message.text, ...Object.fromEntries(translated) };
  }

  #translate(message, language) {
    return this.#catalogues.get(language)?.entries.get(keyOf(message))?.translation || message.text;
  }

  #compile(message, language) {
    return language === PSEUDO
      ? inPseudo(message)
      : compileMessageOrThrow(this.#translate(message, language));
  }

  #languages() {
    const translated = [...this.#catalogues].map(([code, { headers }]) => ({
      code,
      name: headers["X-Language-Name"] ?? code,
      isUnchecked: headers["X-Checked-By-Native-Speaker"] !== "yes",
    }));
    return [{ code: "en", name: "English", isUnchecked: false }, ...translated];
  }

  #withIds(file) {
    const changes = this.#byFile
      .get(file)
      .flatMap((message) => [
        { ...message.places.text, code: `"${this.#ids.get(keyOf(message))}"` },
        ...(message.places.context ? [{ ...message.places.context, code: '""' }] : []),
      ]);
    let contents = readFileSync(file, "utf8");
    for (const { start, end, code } of changes.sort((one, other) => other.start - one.start)) {
      contents = contents.slice(0, start) + code + contents.slice(end);
    }
    return contents;
  }
}
