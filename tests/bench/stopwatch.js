// Put into each page before it loads. Times are in milliseconds since 1970, so pages can be compared.
self.now = () => performance.timeOrigin + performance.now();

function* everything(root) {
  for (const element of root.querySelectorAll("*")) {
    yield element;
    if (element.shadowRoot) yield* everything(element.shadowRoot);
  }
}

self.buttonNamed = (name) => {
  const named = (one) =>
    one.tagName === "BUTTON" &&
    (one.ariaLabel ?? one.textContent).trim().startsWith(name) &&
    one.checkVisibility();
  const plain = [...document.querySelectorAll("button")].find(named);
  return plain ?? (self.Bokeh && everything(document).find(named));
};

/** Resolves to the time just after the first frame in which the condition holds. */
self.painted = (condition) =>
  new Promise(function look(resolve) {
    requestAnimationFrame(() =>
      condition() ? setTimeout(() => resolve(self.now())) : look(resolve),
    );
  });

self.usable = (name) => {
  const button = self.buttonNamed(name);
  return button && !button.matches(":disabled, [aria-disabled=true]") ? button : null;
};

/** As `painted`, but asks for no frame until then: a frame at each look would round the time up to the next. */
self.shownOnce = (condition) =>
  new Promise((resolve) => {
    const look = () => {
      if (!condition()) return;
      observer.disconnect();
      resolve(self.painted(() => true));
    };
    const observer = new MutationObserver(look);
    observer.observe(document.body, {
      childList: true,
      subtree: true,
      characterData: true,
      attributeFilter: ["data-busy"],
    });
    look();
  });

/** Resolves to the time just after the frame that shows a change to this element's words. */
self.changed = (selector) => {
  const words = () => document.querySelector(selector)?.textContent;
  const before = words();
  return self.shownOnce(() => words() !== before);
};
