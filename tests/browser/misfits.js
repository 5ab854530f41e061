// Controls that are too small to touch, text that is cut off, and a page that is too wide.
() => {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const name = (one) => one.outerHTML.slice(0, 60) + one.textContent.trim().slice(0, 40);
  const small = shown("button, summary, select, textarea, input[type=text], .check, .upload").filter((one) => {
    const { width, height } = one.getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  });
  const clipped = shown("button, .chip, .tier, dt, .steps li").filter(
    (one) => one.scrollWidth > one.clientWidth + 4 && one.clientWidth && !one.querySelector(".icon"));
  const wide = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  return [...small.map((one) => `small: ${name(one)}`), ...clipped.map((one) => `clipped: ${name(one)}`), ...wide];
}
