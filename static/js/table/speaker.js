// Reads the goal and the note aloud. Only with a voice on this device: any other would send the words away.
/** @import { Table } from "./table.js" */
import { html, icon, nothing } from "../ui/dom.js";
import { _ } from "../ui/text.js";

const speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

/** @param {string} tag such as en-GB, or on Android en_GB */
const asTag = (tag) => tag.toLowerCase().replace("_", "-");

function localVoice() {
  const [language] = asTag(document.documentElement.lang).split("-");
  const voices = speech?.getVoices().filter((each) => each.localService) ?? [];
  // The page's Chinese is Mandarin, so that comes before Hong Kong's.
  const wishes = [...navigator.languages.map(asTag), "zh-cn"];
  const fitting = voices.filter((each) => asTag(each.lang).split("-")[0] === language);
  const wished = wishes.flatMap((wish) => fitting.filter((each) => asTag(each.lang) === wish));
  return wished.find((each) => each.default) ?? wished[0] ?? fitting[0];
}

/** What a screen reader would find in it. @param {Node} node @returns {string} */
function wordsIn(node) {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.getAttribute("aria-hidden") === "true") return "";
  return ` ${node.getAttribute("aria-label") ?? [...node.childNodes].map(wordsIn).join("")} `;
}

/** Many voices pass over a sign. @param {string} text */
function withSignsInWords(text) {
  /** @type {Record<string, string>} */
  const words = { "+": _("plus"), "−": _("minus"), "×": _("times"), "÷": _("divided by"), "=": _("equals") };
  return text
    .replace(/[+−×÷=]/g, (sign) => ` ${words[sign]} `)
    .replace(/\s+/g, " ")
    .replace(/ ([.,?!])/g, "$1")
    .trim();
}

/** @param {Table} table @param {SpeechSynthesisVoice} voice */
function readOut({ game: { state }, elements }, voice) {
  const target = state?.status === "playing" && state.deal?.rules.target;
  const goal = typeof target === "number" ? _("Make {target}", { target }) : "";
  const note = withSignsInWords(wordsIn(elements.note));
  speech?.cancel();
  for (const words of [note.startsWith(goal) ? "" : goal, note].filter(Boolean))
    speech?.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: 0.9 }));
}

/** @param {Table} table @param {AbortSignal} signal @returns {() => unknown} draws the button, if any */
export function speakerFor(table, signal) {
  // Voices arrive late. Before 16, Safari's speechSynthesis has no events.
  speech?.addEventListener?.("voiceschanged", () => table.draw(), { signal });
  signal.addEventListener("abort", () => speech?.cancel());
  return () => {
    const voice = localVoice();
    if (!voice) return nothing;
    return html`<button
      type="button"
      class="speaker"
      data-action="speak"
      aria-label=${_("Read aloud")}
      title=${_("Read aloud")}
      @click=${() => readOut(table, voice)}
    >
      ${icon("sound")}
    </button>`;
  };
}
