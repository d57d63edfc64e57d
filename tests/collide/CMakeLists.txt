# The collision library's tests, which link the library as it is installed and none of the game.
set(core "${PROJECT_SOURCE_DIR}/src/core")
add_library(collide_test_support STATIC ../support/check.c
    "${core}/angle.c" "${core}/memory.c" "${core}/rng.c" "${core}/text.c")
target_include_directories(collide_test_support PUBLIC ..)
target_link_libraries(collide_test_support PUBLIC collide::collide cmocka::cmocka)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/tests" test_*.c)
foreach(source IN LISTS sources)
    add_unit_test(${source} collide_test_support)
endforeach()

get_directory_property(programs BUILDSYSTEM_TARGETS)
add_custom_target(collide_tests) # all that the coverage gate needs
add_dependencies(collide_tests ${programs})
