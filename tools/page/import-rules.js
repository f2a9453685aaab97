// ESLint rules that keep the scripts' imports running one way. Dynamic imports count, and types do not.
import path from "node:path";
import esbuild from "esbuild";

const ROOT = path.join(import.meta.dirname, "../../static/js");
/** Each may import those before it. The files at the top of static/js come last. */
const LAYERS = ["core", "net", "ui", "table", "parts", "features"];
/** Generated, and plain data. */
const OPEN_TO_ALL = ["net/flags.js", "net/packs.js"];

/** @param {string} file */
const inRoot = (file) => path.relative(ROOT, file).replaceAll("\\", "/");

/** @param {string} file */
const height = (file) => (file.includes("/") ? LAYERS.indexOf(file.split("/")[0]) : LAYERS.length);

/** @param {string} file */
const featureOf = (file) => /^features\/([^/]+)\//.exec(file)?.[1];

/** What is wrong with an import, if anything. @param {string} from @param {string} specifier */
function fault(from, specifier) {
  if (!specifier.startsWith(".")) return height(from) ? null : "core/ imports no packages.";
  const to = path.posix.join(path.posix.dirname(from), specifier);
  if (OPEN_TO_ALL.includes(to)) return null;
  if (height(to) < 0 || height(to) > height(from)) return `Imports run one way: ${LAYERS.join(" ← ")}.`;
  if (featureOf(from) && height(to) === height(from) && featureOf(to) !== featureOf(from))
    return "A feature imports no other. What they share belongs in parts/.";
  return null;
}

const layers = {
  create(context) {
    const check = ({ source }) => {
      const message = typeof source?.value === "string" && fault(inRoot(context.filename), source.value);
      if (message) context.report({ node: source, message });
    };
    return { "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": check };
  },
};

const noCircles = {
  create: (context) => ({
    Program(node) {
      // Through stdin, so that the file itself is among the inputs only if something imports it back.
      const { inputs } = esbuild.buildSync({
        stdin: { contents: context.sourceCode.text, resolveDir: path.dirname(context.filename) },
        absWorkingDir: ROOT,
        bundle: true,
        format: "esm",
        packages: "external",
        metafile: true,
        write: false,
      }).metafile;
      const own = inRoot(context.filename);
      const closer = Object.keys(inputs).find((file) =>
        inputs[file].imports.some((each) => each.path === own),
      );
      if (closer) context.report({ node, message: `A circle of imports comes back here from ${closer}.` });
    },
  }),
};

export default { rules: { layers, "no-circles": noCircles } };
