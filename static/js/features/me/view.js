// Signing in by a key, and a player's own name, face and key.
import { inputById } from "../../ui/dom.js";
import { showAddress } from "../../ui/navigation.js";
import { loading, showPage } from "../../ui/page.js";
import { showOwn } from "./own.js";
import { askIfItIsYou, signInPage } from "./signing-in.js";

/**
 * Cards bear the plain address, so whoever opens it has come to sign in. The game's links add `?own`.
 * @param {AbortSignal} signal
 */
export function open(signal) {
  const linkedKey = location.pathname.split("/")[2];
  const query = new URLSearchParams(location.search);
  if (linkedKey) {
    showAddress("/me"); // so that Back does not lead to the key
    showPage(loading());
    askIfItIsYou(new URLSearchParams(`key=${linkedKey}`).get("key") ?? "", signal);
  } else if (query.has("own")) showOwn({ leadsWithSignIn: false }, signal);
  else if (query.has("teacher") || "stranger" in document.body.dataset) {
    // Asking for a stranger's profile would make it, and leave it among the device's players.
    showPage(signInPage());
    queueMicrotask(() => inputById("typed-key").focus());
  } else showOwn({ leadsWithSignIn: true }, signal);
}
