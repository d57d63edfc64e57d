// The functions of src/platform/page.h. Emscripten copies them into the game's own script.
mergeInto(LibraryManager.library, {
    page_has_asset: function (name) {
        return Module.page.hasAsset(UTF8ToString(name));
    },
    page_has_gpu: function () {
        return Module.page.display.hasGpu;
    },
    page_set_fullscreen: function (fullscreen) {
        return Module.page.display.setFullscreen(fullscreen !== 0);
    },
    page_is_fullscreen: function () {
        return Module.page.display.isFullscreen();
    },

    // SDL sizes the canvas by this, so the page chooses how many pixels are drawn.
    emscripten_get_device_pixel_ratio: function () {
        return Module.page.display.pixelRatio();
    },
});
