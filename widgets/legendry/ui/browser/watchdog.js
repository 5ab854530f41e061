// Say when the page is out of touch, and reload it once the server answers but its kernel has gone.

const RETRY_MS = 1500;

export function watch(showTrouble) {
  const kernel = window.jupyterapp?.widgetManager?.kernel;
  if (!kernel) return;
  const address = `${kernel.serverSettings.baseUrl}api/kernels/${kernel.id}`;
  let checking = false;
  let leaving = false;

  async function check() {
    if (checking || leaving) return;
    checking = true;
    for (;;) {
      const answer = await fetch(address, { signal: AbortSignal.timeout(5000) }).catch(() => null);
      if (leaving) return;
      if ([403, 404].includes(answer?.status)) return location.reload();
      if (answer?.ok && kernel.connectionStatus === "connected") break;
      showTrouble(true);
      if (answer?.ok) kernel.reconnect().catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    checking = false;
    showTrouble(false);
    document.dispatchEvent(new Event("legendry:reconnected"));
  }

  addEventListener("beforeunload", () => (leaving = true), { capture: true });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  document.addEventListener("legendry:unanswered", check);
  kernel.connectionStatusChanged.connect((_, status) => status === "connected" || check());
  kernel.statusChanged.connect((_, status) => {
    if (/restarting/.test(status) && !leaving) location.reload();
    else if (status === "dead") check();
  });
}
