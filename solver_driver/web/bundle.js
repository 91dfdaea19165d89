// Usage: node bundle.js FOLDER [WASM_BUILD]
// Writes the page. With a WebAssembly build it is the static site, which needs no server.
import { createHash } from "node:crypto";
import { copyFile, mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

const [folder, wasm] = process.argv.slice(2);
const bundle = (entryPoints, options) =>
  build({ entryPoints, outdir: folder, bundle: true, minify: true, target: "es2022", ...options });

await rm(folder, { recursive: true, force: true });
await mkdir(folder, { recursive: true });
const { metafile } = await bundle(["src/main.tsx", "src/style.css"], {
  format: "esm",
  loader: { ".txt": "text" },
  define: {
    IS_SITE: String(wasm !== undefined),
    SOLVER_BYTES: String(wasm === undefined ? 0 : (await stat(join(wasm, "solver.wasm"))).size),
  },
  metafile: true,
});
await copyFile("src/icon.svg", join(folder, "icon.svg"));

const packages = new Set(
  Object.keys(metafile.inputs).flatMap(
    (path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  ),
);
const notices = ["../../LICENSE", ...[...packages].sort().map((path) => join(path, "LICENSE"))];
if (wasm !== undefined) {
  await bundle(["src/workers/solver.ts"], {
    format: "esm",
    alias: { "solver-glue": join(wasm, "solver.mjs") },
  });
  await copyFile(join(wasm, "solver.wasm"), join(folder, "solver.wasm"));
  notices.push(join(wasm, "../wasm-tools/emscripten/lib/emscripten-4.0.9/LICENSE"));
  notices.push(
    ...["libcadical-dev", "libfmt-dev", "nlohmann-json3-dev"].map(
      (name) => `/usr/share/doc/${name}/copyright`,
    ),
  );
}
const texts = await Promise.all(notices.map((path) => readFile(path, "utf8")));
await writeFile(join(folder, "licences.txt"), texts.join("\n\n----\n\n"));
await copyFile("src/index.html", join(folder, "index.html"));

if (wasm !== undefined) {
  const files = (await readdir(folder)).sort();
  const hash = createHash("sha256");
  for (const file of files) hash.update(await readFile(join(folder, file)));
  await bundle(["src/workers/offline.ts"], {
    define: { FILES: JSON.stringify(files), VERSION: JSON.stringify(hash.digest("hex")) },
  });
}
