# How a cmocka program becomes a test. cmocka is found without pkg-config, which the collision
# library's tests do without.
find_path(CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)
add_library(cmocka::cmocka INTERFACE IMPORTED)
target_include_directories(cmocka::cmocka INTERFACE "${CMOCKA_INCLUDE_DIR}")
target_link_libraries(cmocka::cmocka INTERFACE "${CMOCKA_LIBRARY}")

# add_unit_test(collide/test_box.c LIBRARY...) makes `collide.box`, run from the project's root.
function(add_unit_test source)
    string(REGEX REPLACE "test_(.*)\\.c$" "\\1" name ${source})
    string(REPLACE "/" "." name ${name})
    add_executable(${name} "${PROJECT_SOURCE_DIR}/tests/${source}")
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES LABELS unit TIMEOUT 300)
endfunction()
