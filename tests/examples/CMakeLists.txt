# Each labN.c prints lesson N as a trace, which examples/lectureN.c must follow. See trace.h.
add_library(lab OBJECT lab.c trace.c)
target_link_libraries(lab PUBLIC pure)
file(GLOB labs CONFIGURE_DEPENDS lab?.c)
foreach(source IN LISTS labs)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE lab)
endforeach()

# The tests build these as a student would. Here they meet the project's own warnings, and lint
# and editors learn how to compile them.
file(GLOB examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/*.c")
add_library(examples OBJECT ${examples} spy.c)
target_link_libraries(examples PRIVATE libraries::sdl)
