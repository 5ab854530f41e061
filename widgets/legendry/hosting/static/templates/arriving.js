// Pick the language, and see whether this browser can play. It keeps to ES5, so that any browser can read it.
(function () {
  var page = document.getElementById("page");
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
      return found[1];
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
    return !window[name];
  });
  var state = lacks.length ? "old" : navigator.locks ? "loading" : "insecure";
  if (lacks.length) page.querySelector("[data-lacks]").textContent = lacks.join(", ");
  page.querySelector(".waiting").setAttribute("data-shows", state);
  if (state !== "loading" || /[?&](table|learn|play)=/.test(location.search)) {
    page.querySelector(".legendry-view").innerHTML = "";
    page.querySelector(".splash").hidden = false;
  }
})();
