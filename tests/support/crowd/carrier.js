// A carrier whose messages wait until the test moves them, and the hands of whoever sits at the page.
import { isRendered } from "../../../widgets/legendry/ui/browser/dom.js";
import { idOf } from "../../../widgets/legendry/ui/browser/input/drafts.js";
import { FIELDS } from "../../../widgets/legendry/ui/browser/input/fields.js";
import { trayDraftOf } from "../../../widgets/legendry/ui/browser/input/tray.js";
import { openView } from "../../../widgets/legendry/ui/browser/view.js";

const LEFT_ALONE = `[aria-disabled=true], [inert] *, [data-marks*="page:"], [data-action^=download_],
  [data-action^=save_]:not(textarea), [data-args='{"tab":"invite"}'], .unsent *, .strips *`;
const TYPED_IN = "textarea:not([readonly]), input[type=text]:not([inputmode], [readonly])";

const outgoing = [];
let offered = [];
let typingIn, excused;
const ownView = openView({
  el: document.querySelector(".legendry-view"),
  connection: { listen() {}, send: (message) => outgoing.push(message) },
  signal: new AbortController().signal,
  wholePage: true,
});
const everyOne = (selector) => [...ownView.el.querySelectorAll(selector)];
const setAsideIn = (form) =>
  [...(form?.querySelectorAll("[data-set-aside] [name]") ?? [])].map((box) => box.value).join(" ");

/** Timers are held by the test's clock, so this waits for a message instead. */
function afterThisTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

function described(one) {
  const box = one.matches(TYPED_IN);
  return {
    kind: box ? "box" : one.matches("select") ? "list" : "control",
    action: one.dataset.action ?? one.form?.dataset.action ?? "",
    name: (
      one.getAttribute("aria-label") ?? (box ? one.closest("label").firstChild : one).textContent
    ).slice(0, 40),
    asked: Boolean(one.closest(".call, .interval, .guide, .hints, .notice, .paused")),
    leads: one.matches(".main, .offer, .option, .hint, .move, .tests"),
    audience: one.dataset.audience ?? null,
  };
}

/** Each is called by name from the test, which is then given whatever the page has sent. */
const hands = {
  greet: () => ownView.greet(true),
  hear: (messages) => {
    for (const message of messages) ownView.receive(message);
  },
  tap: (tap) => void ownView.tap(tap),
  wait() {},

  look() {
    const usable = (one) =>
      !one.matches(LEFT_ALONE) && (isRendered(one) || one.closest(".menu, .sides"));
    offered = everyOne(
      `button, select, input[type=radio], input[type=checkbox], ${TYPED_IN}`,
    ).filter(usable);
    offered = offered.filter((one) => isRendered(one) || !one.matches(TYPED_IN));
    return offered.map(described);
  },

  /** Returns the person's own words that this sets aside, by their having picked from the list beside them. */
  press([place, chance]) {
    const control = offered[place];
    const words = control.type === "submit" ? setAsideIn(control.form) : "";
    control.focus();
    if (!control.options) control.click();
    else {
      control.selectedIndex = Math.floor(chance * control.length);
      for (const type of ["input", "change"])
        control.dispatchEvent(new Event(type, { bubbles: true }));
    }
    return words;
  },

  /** At the end of one of its lines. */
  putTheCaretIn([place, chance]) {
    const box = offered[place];
    const ends = [...`${box.value}\n`.matchAll(/\n/g)].map(({ index }) => index);
    // A tap of their own that is still on its way may rightly take the box away.
    [typingIn, excused] = [idOf(box), ownView.el.hasAttribute("data-busy")];
    box.focus();
    box.selectionStart = box.selectionEnd = ends[Math.floor(chance * ends.length)];
  },

  stillHolds: (words) => Boolean(document.activeElement.value?.includes(words)),

  /** Whether the keyboard is neither in that box nor in the tray that has taken its words. */
  isAway() {
    const box = document.activeElement;
    if (!box.matches(TYPED_IN) || box.matches("[inert] *")) return true;
    return (trayDraftOf(box) ?? idOf(box)) !== typingIn;
  },

  type(words) {
    document.activeElement.dispatchEvent(new InputEvent("beforeinput", { bubbles: true }));
    return document.execCommand("insertText", false, words);
  },

  /** Returns the same as `press`. */
  enter() {
    const words = setAsideIn(document.activeElement.form);
    document.activeElement.dispatchEvent(
      new KeyboardEvent("keydown", { key: "Enter", bubbles: true }),
    );
    return words;
  },

  isStillThere: () =>
    !excused &&
    everyOne(FIELDS).some(
      (box) => idOf(box) === typingIn && isRendered(box) && !box.closest("[inert]"),
    ),

  /** The line to speak in, as its words and its audience. */
  line: () =>
    everyOne("[data-audience]").map((box) => [box.value, box.dataset.audience])[0] ?? ["", ""],
  inBoxes: () =>
    everyOne("textarea, input")
      .map((box) => box.value)
      .join("\n"),
  /** Without what was announced a moment ago, which a seat had a right to hear at the time. */
  shown: () =>
    [
      ...everyOne(".legendry > :not(.unseen)").map((part) => part.textContent),
      hands.inBoxes(),
    ].join("\n"),

  /** Returns what had been handed back. */
  emptyTheTray() {
    const words = everyOne(".unsent textarea")
      .map((box) => box.value)
      .join("\n");
    for (const button of everyOne(".unsent button:last-child")) button.click();
    return words;
  },

  /** Opens a closed fold, or brings out a card or a sheet, that some draft was typed in. Returns its key. */
  lookForDrafts(tried) {
    const holdsOne = (key) =>
      !tried.includes(key) && [...ownView.drafts.keys()].some((id) => id.includes(`/${key}/`));
    const fold = everyOne(".fold:not(.open)").find((one) => holdsOne(one.dataset.key));
    const [call, character] = [".dock", ".sheet"].map((screen) =>
      JSON.parse(everyOne(screen)[0]?.dataset.holds ?? "[]").find(holdsOne),
    );
    if (fold) fold.firstChild.click();
    else if (call) ownView.tap({ screen: "dock", action: "take_up", args: { call } });
    else if (character)
      ownView.tap({ screen: "sheet", action: "show_character", args: { character } });
    return fold?.dataset.key ?? call ?? character;
  },
};

window.use = async (hand, given) => {
  const result = await hands[hand](given);
  await afterThisTask();
  return [result, outgoing.splice(0)];
};
