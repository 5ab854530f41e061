// The host's link opens this first. It posts the key, and becomes the page that comes back.
import { delay } from "../dom.js";
import { PAGES_KEY, withSecretsHidden } from "../tab/secrets.js";
import { tellWhy } from "./turned-away.js";

const ASK_AGAIN_MS = 5000;

async function enter({ hostsPath, signIn }) {
  const address = Object.assign(withSecretsHidden(location.href), { pathname: hostsPath });
  addEventListener("hashchange", () => location.reload());
  if (!PAGES_KEY) return signIn ? location.replace(signIn) : tellWhy("keyless");
  history.replaceState(history.state, "", address);
  for (; ; await delay(ASK_AGAIN_MS)) {
    const answer = await fetch(address, { method: "POST", body: new URLSearchParams({ key: PAGES_KEY }) }).catch(() => null);
    if (answer?.status === 403) return tellWhy("wrong-key");
    const page = answer?.ok && (await answer.text().catch(() => ""));
    if (page) {
      document.open();
      document.write(page);
      return document.close();
    }
    tellWhy("failed");
  }
}

enter(document.body.dataset);
