// Runs before the app, and is written for any browser: it says why, where the app cannot start.
(function () {
  function say(id) {
    document.getElementById(id).hidden = false;
  }

  // Modules with private methods, <dialog>, structuredClone, :has() and dvh units.
  var able =
    window.HTMLDialogElement &&
    window.structuredClone &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height", "1dvh");
  if (!able) {
    say("too-old");
    document.body.removeChild(document.getElementById("app"));
    return;
  }

  // On a bad link one file of many may not come. Its error may be over by now, so look for the result.
  addEventListener("load", function () {
    if (!document.getElementById("app").firstChild) say("not-loaded");
  });
})();
