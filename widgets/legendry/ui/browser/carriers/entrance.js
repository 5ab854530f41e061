// The host's link opens this page first. It posts the key, and replaces itself with the page that
// comes back.
import { delay } from "../dom.js";
import { PAGES_KEY, withSecretsHidden } from "../tab/secrets.js";
import { showReason } from "./turned-away.js";

const ASK_AGAIN_MS = 5000;

/** @param {DOMStringMap} settings */
async function enter({ hostsPath, signIn }) {
  const address = Object.assign(withSecretsHidden(location.href), { pathname: hostsPath });
  addEventListener("hashchange", () => location.reload());
  if (!PAGES_KEY) return signIn ? location.replace(signIn) : showReason("keyless");
  history.replaceState(history.state, "", address);
  for (; ; await delay(ASK_AGAIN_MS)) {
    const answer = await fetch(address, {
      method: "POST",
      body: new URLSearchParams({ key: PAGES_KEY }),
    }).catch(() => null);
    if (answer?.status === 403) return showReason("wrong-key");
    const page = answer?.ok && (await answer.text().catch(() => ""));
    if (page) {
      document.open();
      document.write(page);
      return document.close();
    }
    showReason("failed");
  }
}

enter(document.body.dataset);
