// Controls that are too small to touch, text that is cut off or split mid-word, and a page that is too wide.
() => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const name = (one) => one.outerHTML.slice(0, 60) + one.textContent.trim().slice(0, 40);
  const small = shown(
    "button, summary, select, textarea, input[type=text], .check, .upload",
  ).filter((one) => {
    const { width, height } = one.getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  });
  const clipped = shown("button:not(.tool, .voice, .whispers), .chip, .tier, .steps li").filter(
    (one) => one.scrollWidth > one.clientWidth + 4 && one.clientWidth,
  );
  const split = shown("button, summary, .chip, .tier, dt, .steps li").filter((one) => {
    const texts = document.createTreeWalker(one, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const word of text.data.matchAll(/\p{L}{2,20}/gu)) {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) return true;
      }
    }
    return false;
  });
  const wide =
    document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const named = Object.entries({ small, clipped, split }).flatMap(([fault, all]) =>
    all.map((one) => `${fault}: ${name(one)}`),
  );
  return [...named, ...wide];
};
