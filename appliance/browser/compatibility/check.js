// Fails if the client, or a package that it bundles, uses what a browser of browsers.json lacks.
// Arguments name other files to check in its place.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { lacking } from "./support.js";
import { TARGET } from "./target.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const HARMLESS = JSON.parse(readFileSync("compatibility/harmless.json", "utf8"));
// Its style sheet has all of the client's in it.
const VIEWER = "src/features/tournaments/website/viewer";
const given = process.argv.slice(2);

const { metafile, outputFiles } = await build({
  ...TARGET,
  absWorkingDir: process.cwd(),
  entryPoints: given.length > 0 ? given : ["src/main.ts", `${VIEWER}/main.ts`, `${VIEWER}/website.css`],
  outdir: "dist",
  format: "esm",
  bundle: true,
  write: false,
  metafile: true,
});
const scripts = Object.keys(metafile.inputs).filter((path) => /\.[cm]?[jt]sx?$/.test(path));
const sheets = outputFiles.filter(({ path }) => path.endsWith(".css"));
const uses = [...usesInScripts(scripts), ...sheets.flatMap(({ text }) => usesInStyles(text))];

const faults = new Set();
for (const { feature, place, prefix } of uses) {
  const browsers = lacking(feature, prefix);
  const isHarmless = Object.keys(HARMLESS).some((name) => `${feature}.`.startsWith(`${name}.`));
  if (browsers.length > 0 && !isHarmless) faults.add(`${place}: ${feature} is not in ${browsers.join(", ")}`);
}
if (faults.size > 0) {
  console.error([...faults].join("\n"));
  console.error(
    "Do it another way, or say in compatibility/harmless.json why these browsers can do without.",
  );
  process.exitCode = 1;
}
