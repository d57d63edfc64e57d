file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC pure cmocka::cmocka)

file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
list(FILTER unit_tests EXCLUDE REGEX "^collide/") # which stand alone
foreach(source IN LISTS unit_tests)
    if(NOT source MATCHES "^platform/")
        add_unit_test(${source} test_support)
    elseif(BUMPER_SDL)
        add_unit_test(${source} test_support platform)
    endif()
endforeach()
target_link_options(app.allocation PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

# Each FOLDER/test_NAME.py is the test `FOLDER.NAME`, run with the given NAME=VALUE settings.
function(add_python_tests folder)
    file(GLOB scripts CONFIGURE_DEPENDS ${folder}/test_*.py)
    foreach(script IN LISTS scripts)
        string(REGEX REPLACE ".*/test_(.*)\\.py$" "${folder}.\\1" name "${script}")
        add_test(NAME ${name} COMMAND Python3::Interpreter -B "${script}"
            WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 300 ENVIRONMENT "${ARGN}")
    endforeach()
endfunction()

if(BUMPER_SDL)
    add_python_tests(cli "BUMPER_BEARS=$<TARGET_FILE:bumper-bears>")
    add_library(virtual_pad MODULE window/virtual_pad.c)
    target_compile_definitions(virtual_pad PRIVATE _GNU_SOURCE)
    target_link_libraries(virtual_pad PRIVATE libraries::sdl ${CMAKE_DL_LIBS})
    add_python_tests(window "BUMPER_BEARS=$<TARGET_FILE:bumper-bears>")
    add_subdirectory(examples)
    add_python_tests(examples "BUMPER_LABS=${CMAKE_CURRENT_BINARY_DIR}/examples")
endif()

add_python_tests(project "BUMPER_BUILDS=${CMAKE_CURRENT_BINARY_DIR}/builds"
    "BUMPER_SDL_BUILD=$<$<BOOL:${BUMPER_SDL}>:${PROJECT_BINARY_DIR}>")
if(NOT BUMPER_SDL)
    set_tests_properties(project.install PROPERTIES DISABLED ON)
endif()

# CTest starts the costliest first, so that none is left to finish alone. It learns the costs only
# by running, and a fresh clone has never run.
foreach(name window.journey project.layers app.reach cli.stored_samples window.devices window.play)
    if(TEST ${name})
        set_tests_properties(${name} PROPERTIES COST 60)
    endif()
endforeach()

# Built by scripts/fuzz; listed here so that lint and editors know how to compile them.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.c)
add_library(fuzz_sources OBJECT EXCLUDE_FROM_ALL ${fuzz_sources})
target_link_libraries(fuzz_sources PRIVATE pure)
