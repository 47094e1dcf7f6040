// Bundles the client into dist/: index.html, and content-hashed files in dist/assets/.
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { TARGET } from "./compatibility/target.js";
import { Messages } from "./messages/bundling.js";
import { NO_SCRIPTS, NOT_LOADED, TOO_OLD } from "./messages/early.js";
import { FRAME, isGroup, sharingImports } from "./sharing.js";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
await rm("dist", { recursive: true, force: true });

// What the client copies into the file for a club's website.
const VIEWER = "src/features/tournaments/website/viewer";
const NOTICE =
  "/*! Rookhall (GPL-3.0-or-later), with chessops and chessground (GPL-3.0-or-later), Preact and @badrap/result (MIT), and Colin M. L. Burnett's pieces (GPL-2.0-or-later). */";
const viewer = await build({
  entryPoints: [`${VIEWER}/main.ts`, `${VIEWER}/website.css`],
  outdir: "dist/assets",
  entryNames: "website-[hash]",
  banner: { js: NOTICE },
  bundle: true,
  minify: true,
  ...TARGET,
  metafile: true,
  logLevel: "warning",
});
const viewerFile = (ending) => Object.keys(viewer.metafile.outputs).find((path) => path.endsWith(ending));

const messages = new Messages();
const { plugins, define } = messages.options(await sharingImports());
const { metafile } = await build({
  plugins,
  define: {
    ...define,
    WEBSITE_ASSETS: JSON.stringify({
      script: address(viewerFile(".js")),
      styles: address(viewerFile(".css")),
    }),
    NOT_LOADED: JSON.stringify({
      advice: messages.inEachLanguage(NOT_LOADED.advice),
      retry: messages.inEachLanguage(NOT_LOADED.retry),
    }),
  },
  entryPoints: ["src/main.ts", "src/main.css", "src/more.css", "src/favicon.svg", "src/home-screen.png"],
  outdir: "dist/assets",
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  loader: { ".svg": "copy", ".png": "copy" },
  bundle: true,
  splitting: true,
  format: "esm",
  minify: true,
  ...TARGET,
  metafile: true,
  logLevel: "warning",
});

// Apart from the rest, since it must run in browsers that cannot read the rest.
const gate = await build({
  entryPoints: ["src/tooOld.ts"],
  outdir: "dist/assets",
  entryNames: "[name]-[hash]",
  minify: true,
  target: "es5",
  define: { TOO_OLD: JSON.stringify(messages.inEachLanguage(TOO_OLD)) },
  metafile: true,
  logLevel: "warning",
});
const [gateScript] = Object.keys(gate.metafile.outputs);

function outputOf(source) {
  const outputs = Object.entries(metafile.outputs);
  const [path] = outputs.find(([, output]) => source in output.inputs);
  return path;
}

function entryOf(source) {
  const [path] = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === source);
  return path;
}

function address(path) {
  return `/assets/${basename(path)}`;
}

/** That file, and all that is loaded with it. */
function loadedWith(output) {
  const imports = metafile.outputs[output].imports.filter(({ kind }) => kind === "import-statement");
  return [output, ...imports.flatMap(({ path }) => loadedWith(path))];
}

const sourcesOf = (outputs) =>
  [...new Set(outputs)].flatMap((path) => Object.keys(metafile.outputs[path].inputs));

const script = outputOf("src/main.ts");
const frame = new Set([script, entryOf(FRAME)].flatMap(loadedWith));
const parts = new Map([["app", sourcesOf(frame)]]);
for (const [output, { entryPoint }] of Object.entries(metafile.outputs)) {
  if (!isGroup(entryPoint ?? "")) continue;
  parts.set(basename(entryPoint, ".ts"), sourcesOf(loadedWith(output).filter((path) => !frame.has(path))));
}
const catalogues = messages.files(parts);
for (const [name, text] of catalogues.texts) await writeFile(`dist/assets/${name}`, text);

// For the licence notices. esbuild is among them for the few helpers that it adds.
const packageOf = (source) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(source)?.[0];
const packages = sourcesOf(Object.keys(metafile.outputs)).map(packageOf).filter(Boolean);
await writeFile(
  "dist/packages.json",
  JSON.stringify([...new Set([...packages, "node_modules/esbuild"])].sort()),
);

const preloads = [...frame]
  .filter((path) => path !== script)
  .map((path) => `<link rel="modulepreload" href="${address(path)}">`);
const tags = [
  `<meta name="catalogues" content="${catalogues.edition}">`,
  `<meta name="more-styles" content="${address(entryOf("src/more.css"))}">`,
  `<link rel="icon" href="${address(outputOf("src/favicon.svg"))}">`,
  `<link rel="stylesheet" href="${address(outputOf("src/main.css"))}">`,
  ...preloads,
  `<script defer src="${address(gateScript)}"></script>`,
  `<script type="module" src="${address(script)}"></script>`,
];
const template = await readFile("src/index.html", "utf8");
const paragraphs = Object.entries(messages.inEachLanguage(NO_SCRIPTS)).map(
  ([language, text]) => `<p class="page" lang="${language}">${text}</p>`,
);
const page = template.replace("<!-- assets -->", tags.join("\n    "));
await writeFile("dist/index.html", page.replace("<!-- no scripts -->", paragraphs.join("\n      ")));
