import assert from "node:assert/strict";
import { test } from "node:test";

import { decrypt, encrypt } from "../../widgets/legendry/ui/browser/tab/encryption.js";
import { withSecretsHidden } from "../../widgets/legendry/ui/browser/tab/secrets.js";
import {
  loadSession,
  seatName,
  storeSession,
} from "../../widgets/legendry/ui/browser/tab/session.js";

test("secrets move to the fragment, and all else to the query", () => {
  const hidden = withSecretsHidden("https://example.test/?key=k&table=t#lang=es&phrase=p");
  assert.equal(hidden.href, "https://example.test/?table=t&lang=es#key=k&phrase=p");
});

test("a phrase works in any case and spacing, and no other does", async () => {
  const sealed = await encrypt("Año nuevo", "bada-kelo", 1);
  assert.equal(await decrypt(sealed, " BADA  kelo", 1), "Año nuevo");
  await assert.rejects(decrypt(sealed, "bada-kela", 1));
});

for (const shared of [false, true]) {
  test(`a session comes back, and is ${shared ? "encrypted in shared" : "plain in private"} storage`, async () => {
    const session = { drafts: [["line", { value: "A whisper" }]] };
    await storeSession(session, shared);
    assert.equal(
      window.sessionStorage.getItem(`legendry:${seatName()}`).includes("A whisper"),
      !shared,
    );
    assert.deepEqual(await loadSession(), session);
  });
}
