// The one message that a view shows to whoever tapped in it.

export function openNotices(region, signal) {
  const show = (html) => (html || region.firstChild) && (region.innerHTML = html);

  function say(text, ...more) {
    const notice = Object.assign(document.createElement("div"), { className: "notice" });
    notice.append(Object.assign(document.createElement("p"), { textContent: text }), ...more);
    region.replaceChildren(notice);
    return notice;
  }

  function progress(done) {
    if (done === null) return show("");
    const bar = region.querySelector("progress") ?? document.createElement("progress");
    if (!bar.isConnected) say(region.dataset.working, Object.assign(bar, { ariaLabel: region.dataset.working }));
    if (done !== undefined) bar.value = done;
  }

  const refuse = (text) => say(text).classList.add("refused");
  const fail = (answer) => (answer?.notice ? show(answer.notice) : refuse(region.dataset.failed));

  region.addEventListener("click", ({ target }) => target.closest("[data-dismiss]") && show(""), { signal });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && !region.querySelector("progress") && show(""), { signal });
  // Later, so that a button in the notice is still on the page while its own tap is read.
  document.addEventListener("legendry:acting", () => queueMicrotask(() => show("")), { signal });
  return { show, progress, refuse, fail, working: () => Boolean(region.querySelector("progress")) };
}
