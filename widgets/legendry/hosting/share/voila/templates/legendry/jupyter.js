// All that the host's page knows of Voilà's own front end.
(() => {
  const LOOK_MS = 1000;
  const RESTORE_EVERY = 5;
  const RELOAD_AFTER = 45;
  const NO_KERNEL = "0-0-0-0-0";
  const manager = () => window.jupyterapp?.widgetManager;
  window.legendryKernel = () => manager()?.kernel;
  window.voila_heartbeat = window.voila_finish = () => {};

  try {
    document.documentElement.dataset.legendryTheme = localStorage.getItem("legendry:theme") ?? "";
  } catch {}

  // A closing page needs this cookie to stop its kernel, and Voilà does not set it.
  if (!/\b_xsrf=/.test(document.cookie)) {
    const token = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) =>
      byte.toString(16).padStart(2, "0"),
    );
    // biome-ignore lint/suspicious/noDocumentCookie: it must be set before Voilà's scripts run.
    document.cookie = `_xsrf=${token.join("")}; samesite=lax; path=${document.body.dataset.serverUrl}`;
  }

  let broken = false;
  addEventListener("error", ({ target }) => (broken ||= target instanceof HTMLScriptElement), {
    capture: true,
  });

  // Voilà waits 4 s for the kernel's widgets and 2 s more for each, and then gives up for good.
  // So until the dashboard is up, this asks for them again, shows it itself, and at last reloads.
  let [looks, mounting] = [0, false];
  const timer = setInterval(async () => {
    if (document.querySelector(".legendry-view:not([hidden])")) return clearInterval(timer);
    if (!AbortSignal.any)
      return document.querySelector("[data-too-old]")?.removeAttribute("hidden");
    if (document.readyState === "loading") return;
    const id = document.querySelector("[data-model]")?.dataset.model;
    if (++looks % RESTORE_EVERY === 0) {
      const { kernelId = NO_KERNEL } = JSON.parse(
        document.getElementById("jupyter-config-data")?.textContent ?? "{}",
      );
      const answer = await fetch(`${document.body.dataset.serverUrl}api/kernels/${kernelId}`).catch(
        () => null,
      );
      // A proxy whose server has gone answers too, but with a page of its own.
      if (!answer?.headers.get("content-type")?.includes("json")) return;
      const hopeless =
        document.readyState === "complete" &&
        looks >= (id && !broken ? RELOAD_AFTER : 2 * RESTORE_EVERY);
      if (hopeless || [403, 404].includes(answer.status)) return location.reload();
      if (manager()?.restoredStatus && !manager()?.has_model(id))
        manager()
          ?.restoreWidgets()
          .catch(() => {});
    }
    if (mounting || !manager()?.has_model(id) || document.querySelector(".legendry-view")) return;
    mounting = true;
    await manager()
      ?.get_model(id)
      .then((model) => manager()?.create_view(model))
      .catch(() => (mounting = false));
  }, LOOK_MS);
})();
