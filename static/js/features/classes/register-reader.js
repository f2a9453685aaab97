// Asks the server about a register, one question at a time, until the answer is to the question as it now is.
/** @import { ReadRegister, RegisterPreview } from "../../net/protocol.js" */
import { post } from "../../net/post.js";
import { _ } from "../../ui/text.js";

const RETRY_MS = 2000;

/** @param {"too_large" | "broken"} failure */
const explain = (failure) =>
  failure === "too_large"
    ? _("That is too much to read. Copy only the columns with the names.")
    : _("The server could not read that. Copy only the columns with the names.");

export class RegisterReader {
  /** @type {RegisterPreview | null} what to show, which may lag behind the question */
  preview = null;
  problem = "";
  /** @type {Promise<void> | null} */
  #reading = null;
  #changes = 0;
  #question;
  #changed;
  #signal;

  /**
   * @param {(latest: RegisterPreview | null) => ReadRegister} question
   * @param {() => void} changed @param {AbortSignal} signal
   */
  constructor(question, changed, signal) {
    this.#question = question;
    this.#changed = () => signal.aborted || changed();
    this.#signal = signal;
  }

  /** Call it whenever the question changes. */
  read() {
    this.#changes += 1;
    this.#reading ??= this.#catchUp().finally(() => (this.#reading = null));
    this.#changed();
  }

  /** Waits for as long as the server is away. Null if it refuses, or if she has typed on or left. */
  async settled() {
    const changes = this.#changes;
    await this.#reading;
    return changes === this.#changes && !this.#signal.aborted ? this.preview : null;
  }

  async #catchUp() {
    let latest = this.preview;
    while (!this.#signal.aborted) {
      const asked = JSON.stringify(this.#question(latest));
      const { reply, problem = "", failure } = await post("/register", new Blob([asked]));
      if (failure === "lost") {
        this.problem = _("The server is not answering. Trying again…");
        this.#changed();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        continue;
      }
      latest = reply ?? latest;
      if (asked !== JSON.stringify(this.#question(latest))) continue;
      this.preview = reply ?? null;
      this.problem = failure ? explain(failure) : problem;
      return void this.#changed();
    }
  }
}
