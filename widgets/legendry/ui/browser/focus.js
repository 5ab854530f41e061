// Keep the keyboard's place as the page changes, and keep that place in sight.

const focusIsLost = () => document.activeElement === document.body || Boolean(document.activeElement.closest("[inert]"));

/** On a form's button, or else on a few words that say where this is, rather than on all of it. */
export function focusOn(part) {
  const spots = part.matches("form") ? ["button.go"] : ["h1, h2, h3", "p, summary"];
  const spot = spots.map((selector) => [...part.querySelectorAll(selector)].find((one) => one.checkVisibility())).find(Boolean) ?? part;
  if (spot.tabIndex < 0) spot.tabIndex = -1;
  spot.focus({ preventScroll: true });
}

/** The part that wants attention: this component's own, or else one among the play controls. */
export function leadingPart(el, own) {
  const inPlay = (selector) => el.querySelectorAll(`[data-area=play] ${selector}`);
  const parts = [own, inPlay].flatMap((find) => [...find("[data-focus=first]"), ...find("[data-focus]")]);
  return [...parts, ...inPlay(".card"), ...own(".body")].find((part) => part.checkVisibility());
}

let beforeDialog;

/** Call before a change to the page, and call what it returns afterwards. */
export function holdFocus(el, own) {
  const active = document.activeElement;
  const hadFocus = el.contains(active);
  const [wasOpen] = own("[role=alertdialog]");
  return () => {
    const [dialog] = own("[role=alertdialog]");
    if (dialog && !wasOpen && (hadFocus || document.body.dataset.voila)) {
      beforeDialog = active;
      dialog.focus();
    } else if (hadFocus && focusIsLost()) {
      if (wasOpen) beforeDialog?.focus({ preventScroll: true });
      // The answer to a tap of this component's own will place it.
      const part = focusIsLost() && !el.hasAttribute("data-busy") && leadingPart(el, own);
      if (part) focusOn(part);
    }
  };
}

export function isCovered(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** The browser scrolls a control into the window, but not out from under a bar or a notice. */
export function keepFocusInSight(root, signal) {
  root.addEventListener("keyup", ({ key, target }) => {
    if (key !== "Tab") return;
    for (const block of ["center", "end"]) if (isCovered(target)) target.scrollIntoView({ block });
  }, { signal });
}
