// The functions of os/page.h, as an Emscripten library. `Module.page` comes from the page's script.
mergeInto(LibraryManager.library, {
  page_seconds: function () {
    return (performance.timeOrigin + performance.now()) / 1000;
  },
  page_width: function () {
    return Module.page.screen.width;
  },
  page_height: function () {
    return Module.page.screen.height;
  },
  // SDL's sound calls these two without declaring them, so something has to.
  page_show__deps: ["$autoResumeAudioContext", "$dynCall"],
  page_show: function (pixels, w, h, left, top, shownW, shownH) {
    var bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, w * h * 4);
    Module.page.screen.show(new ImageData(bytes, w, h), left, top, shownW, shownH);
  },
  page_set_fullscreen: function (fullscreen) {
    Module.page.screen.setFullscreen(Boolean(fullscreen));
  },
  page_fullscreen: function () {
    return Module.page.screen.fullscreen;
  },
  page_offer_file: function (path) {
    Module.page.offerFile(UTF8ToString(path));
  },
});
