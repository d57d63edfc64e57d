# The scenes of `scripts/exercise --play`. No student's file is built here: `play` does that.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>") # beside the assets
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/scenes>")
file(GLOB solutions CONFIGURE_DEPENDS ../solutions/*.c)
file(GLOB scenes CONFIGURE_DEPENDS scene*.c)

add_library(scene_solutions OBJECT question.c ${solutions})
target_include_directories(scene_solutions PRIVATE ..)

add_executable(lecture-scene main.c calls.c jobs.c student.c trial.c trial_draw.c ${scenes}
    "${PROJECT_SOURCE_DIR}/src/cli/arguments.c" "${PROJECT_SOURCE_DIR}/src/cli/output_file.c")
set_source_files_properties(student.c PROPERTIES COMPILE_DEFINITIONS _POSIX_C_SOURCE=200809L)
target_link_libraries(lecture-scene PRIVATE scene_solutions platform)
if(BUMPER_TESTS)
    set_target_properties(lecture-scene PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()

# The rest of the student's program, built so that a plain `cc` can link it.
add_library(scene_student OBJECT student_main.c question.c ${solutions})
target_include_directories(scene_student PRIVATE ..)
target_compile_options(scene_student PRIVATE -fno-sanitize=all -fno-lto)

foreach(solution IN LISTS solutions)
    get_filename_component(name "${solution}" NAME_WE)
    # The scene's own copy is renamed, because the collision library has some of these names.
    target_compile_definitions(scene_solutions PRIVATE ${name}=solution_${name})
    add_library(all_but_${name} STATIC
        "$<FILTER:$<TARGET_OBJECTS:scene_student>,EXCLUDE,/${name}[.]c[.]o$>")
    set_target_properties(all_but_${name} PROPERTIES LINKER_LANGUAGE C)
    add_dependencies(lecture-scene all_but_${name})
endforeach()
