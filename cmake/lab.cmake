# The source that the Lab shows, in `shown_files`, and the copies of it that it runs, in
# `traced_sources`.
file(GLOB shown_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" src/lessons/lesson?_*.c)
list(FILTER shown_files EXCLUDE REGEX "_show\\.c$")
list(APPEND shown_files src/collide/bounce.c src/collide/box.c src/collide/slide.c
    src/core/animation.c src/sim/steer.c)

set(traced_folder "${PROJECT_BINARY_DIR}/generated/traced")
set(traced_sources "")
foreach(path IN LISTS shown_files)
    cmake_path(GET path FILENAME name)
    cmake_path(GET path PARENT_PATH folder)
    list(APPEND traced_sources "${traced_folder}/${name}")
    # The file itself has already given every warning.
    set_source_files_properties("${traced_folder}/${name}" PROPERTIES
        COMPILE_OPTIONS -w INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/${folder}")
endforeach()
add_custom_command(OUTPUT ${traced_sources}
    COMMAND ${CMAKE_COMMAND} "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${shown_files}"
        "-DOUTPUT=${traced_folder}" -P "${PROJECT_SOURCE_DIR}/cmake/trace.cmake"
    DEPENDS ${shown_files} cmake/trace.cmake cmake/trace_statements.cmake cmake/c_text.cmake
    COMMENT "Tracing the code that the Lab shows" VERBATIM)
