// Note in `heard` what a screen reader would be told by the live regions that are in sight.
() => {
  self.heard = [];
  new MutationObserver((changes) => {
    const regions = changes
      .filter((one) => one.type !== "childList" || one.addedNodes.length)
      .flatMap((one) => {
        const region = (one.target.closest ? one.target : one.target.parentElement)?.closest(
          "[role=status], [aria-live=polite]",
        );
        if (!region?.checkVisibility()) return [];
        return region.role === "status" ? [region] : [...one.addedNodes, one.target].slice(0, 1);
      });
    self.heard.push(...[...new Set(regions)].map((one) => one.textContent.replace(/\s+/g, " ")));
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
};
