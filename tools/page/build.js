// Builds static/dist from static/js and static/css. With --check it only compares the two.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import esbuild from "esbuild";

process.chdir(path.join(import.meta.dirname, "../.."));

const DIST = "static/dist";
const FEATURES = "static/js/features";
const MAIN = "static/js/main.js";
const REGISTRY = `${FEATURES}/index.js`;
const SOCKET = "static/js/net/socket.js";
const SHEETS = ["game", "sheets", "document", "theme-dark", "theme-contrast"].map(
  (name) => `static/css/${name}.css`,
);
// tests/pages/test_assets.py takes the same digest, to tell a stale build without Node.
const DIGESTED = ["package-lock.json", "tools/page/build.js", "static/css", "static/js"];

/** @type {esbuild.BuildOptions} */
const SETTINGS = {
  absWorkingDir: process.cwd(),
  outdir: DIST,
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["safari15.4", "chrome100", "firefox100"],
  external: ["*.woff2", "*.svg"],
  legalComments: "eof",
  tsconfigRaw: {},
};

/** @param {string} file */
const read = (file) => fs.readFileSync(file, "utf8").replaceAll("\r\n", "\n");

/** @param {string} place a file or a folder @returns {string[]} */
function filesIn(place) {
  if (!fs.statSync(place).isDirectory()) return [place];
  const names = fs.readdirSync(place).filter((name) => !name.startsWith("."));
  return names.flatMap((name) => filesIn(`${place}/${name}`)).sort();
}

function digest() {
  const hash = createHash("sha256");
  const files = DIGESTED.flatMap(filesIn).filter((file) => /(\.js|\.json|\.css)$/.test(file));
  for (const file of files.sort()) hash.update(`${file}\0${read(file)}\0`);
  return hash.digest("hex");
}

/** @param {string} name */
const inEachFeature = (name) => filesIn(FEATURES).filter((file) => path.basename(file) === name);

/** Each view's name by its folder. They may differ, since the name is an address that links rely on. */
const VIEW_NAMES = new Map(
  [...read(REGISTRY).matchAll(/(\w+): \(\) => import\("\.\/(\w+)\//g)].map(([, name, folder]) => [
    folder,
    name,
  ]),
);

/** What a file is built as. A feature's own files take its name. @param {string} file */
function nameOf(file) {
  const { dir, name } = path.parse(file);
  const folder = path.basename(dir);
  return ["view", "page", "style"].includes(name) ? (VIEW_NAMES.get(folder) ?? folder) : name;
}

/** @param {string[]} files @param {esbuild.BuildOptions} [more] */
function bundle(files, more) {
  const entryPoints = files.map((file) => ({ in: file, out: nameOf(file) }));
  return esbuild.build({ ...SETTINGS, ...more, entryPoints, metafile: true, write: false });
}

/**
 * esbuild makes a chunk for each set of scripts that share code, which would cut the first download into
 * a dozen. When every later script imports the whole of main.js, that stays in one piece.
 * @param {string[]} lazy @returns {esbuild.Plugin}
 */
const keepMainWhole = (lazy) => ({
  name: "keep-main-whole",
  setup(build) {
    build.onLoad({ filter: /\.js$/ }, (file) => {
      if (!lazy.some((each) => path.resolve(each) === file.path)) return undefined;
      const main = path.relative(path.dirname(file.path), MAIN).replaceAll("\\", "/");
      return { contents: `import "./${main}";\n${read(file.path)}` };
    });
  },
});

/** The page runs socket.js ahead of the rest, so it stays a file of its own. @type {esbuild.Plugin} */
const keepSocketApart = {
  name: "keep-socket-apart",
  setup(build) {
    build.onResolve({ filter: /\/socket\.js$/ }, () => ({ path: "./socket.js", external: true }));
  },
};

/**
 * The scripts that a page must fetch to run these sources, the first one's first, and all that they hold.
 * @param {esbuild.Metafile} metafile @param {string[]} sources
 */
function needs({ outputs }, sources) {
  const holder = (/** @type {string} */ source) =>
    Object.keys(outputs).filter((out) => source in outputs[out].inputs);
  const scripts = new Set(sources.flatMap(holder));
  for (const script of scripts)
    for (const { kind, external, path: imported } of outputs[script].imports)
      if (kind === "import-statement" && !external) scripts.add(imported);
  const held = [...scripts].flatMap((script) => Object.keys(outputs[script].inputs));
  return {
    scripts: [...scripts].map((script) => path.posix.relative("static", script)),
    sources: held.filter((source) => source.startsWith("static/")).sort(),
  };
}

/** @returns {Promise<Map<string, string>>} the text of each file, by name */
async function buildAll() {
  const { inputs } = (await bundle([MAIN])).metafile;
  const imports = Object.values(inputs).flatMap((input) => input.imports);
  const lazy = [...new Set(imports.filter(({ kind }) => kind === "dynamic-import").map((each) => each.path))];
  const game = await bundle([MAIN, ...lazy], {
    splitting: true,
    plugins: [keepMainWhole(lazy), keepSocketApart],
  });
  const [pages, styles] = [inEachFeature("page.js"), inEachFeature("style.css")];
  const rest = await bundle([SOCKET, ...pages, ...SHEETS, ...styles]);
  const views = inputs[REGISTRY].imports.map((each) => each.path);
  const manifest = {
    digest: digest(),
    views: Object.fromEntries(views.map((view) => [nameOf(view), needs(game.metafile, [MAIN, view])])),
    pages: Object.fromEntries(pages.map((page) => [nameOf(page), needs(rest.metafile, [page])])),
  };
  const built = [...game.outputFiles, ...rest.outputFiles];
  const texts = new Map(built.map((file) => [path.basename(file.path), file.text]));
  if (texts.size < built.length) throw new Error("Two scripts would be built under one name.");
  // Chromium then compiles the table as it downloads, off the main thread.
  const [table] = Object.entries(game.metafile.outputs).flatMap(([out, { inputs: held }]) =>
    MAIN in held ? [path.basename(out)] : [],
  );
  texts.set(table, `//# allFunctionsCalledOnLoad\n${texts.get(table)}`);
  return texts
    .set("manifest.json", `${JSON.stringify(manifest, null, 1)}\n`)
    .set("lit-html.LICENSE.txt", read("node_modules/lit-html/LICENSE"));
}

/** @param {Map<string, string>} built */
function check(built) {
  const kept = new Map(filesIn(DIST).map((file) => [path.basename(file), read(file)]));
  const stale = [...new Set([...built.keys(), ...kept.keys()])].filter(
    (name) => built.get(name) !== kept.get(name),
  );
  if (!stale.length) return;
  console.error(`${DIST} is stale (${stale.join(", ")}). Run: npm run build`);
  process.exitCode = 1;
}

/** @param {Map<string, string>} built */
function write(built) {
  fs.rmSync(DIST, { recursive: true, force: true });
  fs.mkdirSync(DIST);
  for (const [name, text] of built) fs.writeFileSync(`${DIST}/${name}`, text);
}

const built = await buildAll();
if (process.argv.includes("--check")) check(built);
else write(built);
