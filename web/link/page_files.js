// The functions of src/platform/page_files.h. Emscripten copies them into the game's own script.
mergeInto(LibraryManager.library, {
    page_take_bytes: function (into) {
        HEAPU8.set(Module.page.bytesAside, into);
    },

    page_find_file: function (name) {
        return Module.page.setAside(Module.page.disk.read(UTF8ToString(name)));
    },
    page_file_stamp: function (name) {
        return Module.page.disk.stamp(UTF8ToString(name));
    },
    page_list_files: function (folder) {
        return Module.page.setAside(Module.page.disk.list(UTF8ToString(folder)).join("\0"));
    },
    page_write_file: function (name, bytes, size) {
        Module.page.disk.write(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
    },
    page_remove_file: function (name) {
        Module.page.disk.remove(UTF8ToString(name));
    },
    page_claim: function (name) {
        return Module.page.claims.take(UTF8ToString(name));
    },
    page_release: function (name) {
        Module.page.claims.release(UTF8ToString(name));
    },

    page_download: function (name, bytes, size) {
        Module.page.exchange.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
    },
    page_pick_file: function () {
        Module.page.exchange.pickFile();
    },
    page_pasted: function () {
        return Module.page.setAside(Module.page.exchange.takePasted());
    },
    page_ask_for_clipboard: function () {
        Module.page.exchange.askForClipboard();
    },
    page_copy: function (text) {
        return Module.page.exchange.copy(UTF8ToString(text));
    },
    page_copy_link: function (bytes, size) {
        Module.page.exchange.copyLink(HEAPU8.slice(bytes, bytes + size));
    },

    page_delivery_kind: function () {
        var deliveries = Module.page.exchange.deliveries;
        return deliveries.length > 0 ? deliveries[0].kind : -1;
    },
    page_delivery_source: function () {
        return Module.page.setAside(Module.page.exchange.deliveries[0].source);
    },
    page_delivery_contents: function () {
        return Module.page.setAside(Module.page.exchange.deliveries.shift().contents);
    },
    page_news: function (isTrouble) {
        var news = Module.page.news.shift();
        HEAPU8[isTrouble] = news && news.isTrouble ? 1 : 0;
        return Module.page.setAside(news && news.words);
    },
});
