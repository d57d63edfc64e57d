# The collision library, collide::collide. Other projects read this file too, so it sets nothing
# but its own target's properties.
cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../../")
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(collide STATIC ${sources} "${root}src/core/vec2.c")
add_library(collide::collide ALIAS collide)
target_include_directories(collide PUBLIC "$<BUILD_INTERFACE:${root}include>")
set_target_properties(collide PROPERTIES
    C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
    POSITION_INDEPENDENT_CODE ON # so that it can go into a shared library
    UNITY_BUILD OFF)             # its files reuse each other's private names

if(NOT MSVC)
    target_link_libraries(collide PUBLIC m)
    # The same answers whatever flags it is given. cmake/flags.cmake explains the last three.
    target_compile_options(collide PRIVATE "SHELL:-ffp-contract=off -fno-fast-math"
        "SHELL:-ffp-contract=off -fno-math-errno -fno-trapping-math")
    # Otherwise position-independent code may not inline one public function into another.
    target_compile_options(collide PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()
