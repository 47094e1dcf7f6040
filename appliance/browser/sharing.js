// esbuild makes a file for each combination of screen groups that shares any code: dozens, most of them tiny.
// It goes by what imports what, so a few more imports put the widely shared code into one file.
import { resolve } from "node:path";
import { build } from "esbuild";

export const FRAME = "src/app/start.tsx";
export const isGroup = (file) => /^src\/app\/screens\/(?!find\.)/.test(file);

const LEAST_GROUPS = 3;

/** The code to add to a source file, by its path. */
export async function sharingImports() {
  const options = { entryPoints: [FRAME], bundle: true, packages: "external", write: false, metafile: true };
  const { inputs } = (await build(options)).metafile;

  function reachedFrom(file, found = new Set()) {
    found.add(file);
    const imports = inputs[file].imports.filter(
      ({ kind, external }) => kind === "import-statement" && !external,
    );
    for (const { path } of imports) if (!found.has(path)) reachedFrom(path, found);
    return found;
  }

  const groups = Object.keys(inputs).filter(isGroup);
  const reaches = groups.map((group) => reachedFrom(group));
  const isShared = (file) => reaches.filter((reach) => reach.has(file)).length >= LEAST_GROUPS;
  const importOf = (file) => `import ${JSON.stringify(resolve(file))};`;
  return new Map([
    [FRAME, Object.keys(inputs).filter(isShared).map(importOf).join("\n")],
    ...groups.map((group) => [group, importOf(FRAME)]),
  ]);
}
