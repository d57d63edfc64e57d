# What makes the game a Windows program: its icon, manifest and version details, and no console.
enable_language(RC)
set(resources "${PROJECT_BINARY_DIR}/generated/resources.rc")
configure_file(packaging/windows/resources.rc "${resources}" @ONLY)
set_source_files_properties("${resources}" PROPERTIES OBJECT_DEPENDS
    "${PROJECT_SOURCE_DIR}/packaging/windows/icon.ico;${PROJECT_SOURCE_DIR}/packaging/windows/manifest.xml")
target_sources(bumper-bears PRIVATE "${resources}")
set_target_properties(bumper-bears PROPERTIES WIN32_EXECUTABLE ON)

math(EXPR linux_stack_bytes "8 * 1024 * 1024")
target_link_options(bumper-bears PRIVATE "LINKER:--stack,${linux_stack_bytes}")
if(BUMPER_LIBRARY_SOURCES)
    target_link_options(bumper-bears PRIVATE -static LINKER:--gc-sections)
endif()

add_executable(launcher packaging/windows/launcher.c)
set_target_properties(launcher PROPERTIES OUTPUT_NAME bumper-bears SUFFIX .com
    RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
add_dependencies(bumper-bears launcher)
install(TARGETS launcher DESTINATION bin)

# An installed SDL renames main to SDL_main, and calls that from a main of its own.
set_source_files_properties(src/main.c PROPERTIES COMPILE_OPTIONS -Wno-missing-prototypes)
