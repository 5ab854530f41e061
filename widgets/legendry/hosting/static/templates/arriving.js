// Pick the language, and see whether this browser can play. It keeps to ES5, so that any browser can read it.
(function () {
  var page = /** @type {HTMLElement} */ (document.getElementById("page"));
  /** @param {string} selector */
  function part(selector) {
    return /** @type {HTMLElement} */ (page.querySelector(selector));
  }
  var sourceLanguage = document.documentElement.lang;
  var cookie = "";
  try {
    cookie = document.cookie;
  } catch (_blocked) {}
  var picked = [
    /[?&]lang=([\w-]+)/.exec(location.search),
    /legendry-language=([\w-]+)/.exec(cookie),
  ];
  var wanted = picked
    .filter(Boolean)
    .map(function (found) {
      return /** @type {RegExpExecArray} */ (found)[1];
    })
    .concat(navigator.languages || []);
  wanted.some(function (tag) {
    var other = document.querySelector(
      "template[lang='" + tag + "'], template[lang='" + tag.split("-")[0] + "']"
    );
    if (other) page.innerHTML = other.innerHTML;
    if (other) document.documentElement.lang = other.lang;
    return other || tag.split("-")[0] === sourceLanguage;
  });

  var lacks = [
    "WebAssembly",
    "Worker",
    "DecompressionStream",
    "BroadcastChannel",
    "structuredClone",
  ].filter(function (name) {
    return !(/** @type {Record<string, unknown>} */ (/** @type {unknown} */ (window))[name]);
  });
  var state = lacks.length ? "old" : navigator.locks ? "loading" : "insecure";
  if (lacks.length) part("[data-lacks]").textContent = lacks.join(", ");
  part(".waiting").setAttribute("data-shows", state);
  if (state !== "loading" || /[?&](table|learn|play|alone|start)=/.test(location.search)) {
    part(".legendry-view").innerHTML = "";
    part(".splash").hidden = false;
  }
})();
