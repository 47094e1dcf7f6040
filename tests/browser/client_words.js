// Imported first, as the client's files need their words when they are loaded.
import { compileMessage } from "@lingui/message-utils/compileMessage";
import { h } from "preact";
import { translatorInto } from "../../appliance/browser/src/words/translator";
import { speak } from "../../appliance/browser/src/words/words";

const translator = translatorInto(WORDS.language);
translator.add(WORDS.messages);
speak(translator);

/** Makes a text its own id. */
export const learn = (text) => translator.add({ [text]: compileMessage(text) });

export const element = (tag) => h(tag, {});
