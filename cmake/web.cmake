# How the game is linked for a browser. scripts/package-web.sh puts it in a folder with its page.
set(link_folder "${PROJECT_SOURCE_DIR}/web/link")
file(GLOB js_libraries CONFIGURE_DEPENDS "${link_folder}/*.js")
list(TRANSFORM js_libraries PREPEND "--js-library=" OUTPUT_VARIABLE js_options)
target_link_options(bumper-bears PRIVATE "@${link_folder}/options.txt" ${js_options})
set_target_properties(bumper-bears PROPERTIES
    LINK_DEPENDS "${link_folder}/options.txt;${js_libraries}")
