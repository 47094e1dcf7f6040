// Bundles client_rules.js for Node, with the words of one language. Arguments: the file to write, and the language.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Messages } from "../../appliance/browser/messages/bundling.js";
import { sourceFiles } from "../../appliance/browser/messages/source.js";

const [outfile, language] = process.argv.slice(2);
const client = new URL("../../appliance/browser/", import.meta.url);
process.chdir(fileURLToPath(client));
const messages = new Messages();
const { plugins, define } = messages.options();
const words = { language, messages: messages.compiled(sourceFiles(), language) };

await createRequire(client)("esbuild").build({
  entryPoints: [fileURLToPath(new URL("client_rules.js", import.meta.url))],
  outfile,
  bundle: true,
  platform: "node",
  plugins,
  nodePaths: ["node_modules"],
  define: {
    ...define,
    WORDS: JSON.stringify(words),
    "navigator.languages": "[]",
    "location.href": '"about:blank"',
  },
});
