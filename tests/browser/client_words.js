// Imported first, as the client's files need their words when they are loaded.
import { translatorInto } from "../../appliance/browser/src/words/translator";
import { speak } from "../../appliance/browser/src/words/words";

const translator = translatorInto(WORDS.language);
translator.add(WORDS.messages);
speak(translator);
