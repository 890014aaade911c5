// What the page adds to SDL's handling of the keyboard, the mouse and sound.

const SCROLLING_KEYS = /^(Arrow|Page|Space$|Home$|End$)/;

// SDL stops the browser from acting on any key. These few stay the browser's: reloading, its
// developer tools, and the shortcuts of macOS.
function isBrowserShortcut(event) {
  const reloads = event.code === "F5" || (event.ctrlKey && event.code === "KeyR");
  return reloads || event.code === "F12" || event.metaKey;
}

// `audio` returns SDL's AudioContext, if there is one yet.
function watchControls(audio) {
  const playing = () => element("panel").hidden;
  const guardKeys = (event) => {
    if (isBrowserShortcut(event)) event.stopImmediatePropagation();
    else if (element("actions").hidden && SCROLLING_KEYS.test(event.code)) event.preventDefault();
  };
  addEventListener("keydown", guardKeys, { capture: true });
  element("canvas").oncontextmenu = (event) => event.preventDefault();

  // A browser allows sound only after a press, and would go on playing it in a hidden tab.
  const updateSound = () => {
    // Either is refused if the game ends first, which does not matter.
    (document.hidden ? audio()?.suspend() : audio()?.resume())?.catch(() => {});
  };
  for (const press of ["keydown", "pointerup", "gamepadconnected"]) {
    addEventListener(press, updateSound);
  }
  document.addEventListener("visibilitychange", updateSound);

  // In a frame, as on itch.io, keys reach the game only once it has been clicked.
  const updateHint = () => (element("focus-hint").hidden = document.hasFocus() || !playing());
  addEventListener("pointerdown", () => focus());
  addEventListener("focus", updateHint);
  addEventListener("blur", updateHint);
  new MutationObserver(updateHint).observe(element("panel"), { attributeFilter: ["hidden"] });

  let toolsTimer;
  addEventListener("pointermove", () => {
    element("tools").classList.add("awake");
    clearTimeout(toolsTimer);
    toolsTimer = setTimeout(() => element("tools").classList.remove("awake"), 2000);
  });
}
