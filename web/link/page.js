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
    page_canvas_width: function () {
        return Module.page.display.size.width;
    },
    page_canvas_height: function () {
        return Module.page.display.size.height;
    },
    page_show_pixels: function (pixels, x, y, width, height) {
        var bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height);
        // Asked for like this, it is kept in ordinary memory, where the browser cannot lose it.
        var context = Module.canvas.getContext("2d", { willReadFrequently: true });
        context.putImageData(new ImageData(bytes, width, height), x, y);
    },

    // These replace Emscripten's own, so that SDL leaves the canvas's size to the two above.
    emscripten_set_resize_callback_on_thread: function () {
        return 0;
    },
    emscripten_get_device_pixel_ratio: function () {
        return 1;
    },
});
