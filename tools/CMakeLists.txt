# Programs for tuning the games. Each is built only by its script.
foreach(tool IN ITEMS balance remake_replays stampede_bench)
    add_executable(${tool} EXCLUDE_FROM_ALL ${tool}.c)
    target_link_libraries(${tool} PRIVATE pure)
endforeach()
target_sources(remake_replays PRIVATE bubbles_solver.c)
target_compile_definitions(stampede_bench PRIVATE _POSIX_C_SOURCE=200809L)

if(BUMPER_TESTS)
    add_executable(soak EXCLUDE_FROM_ALL soak.c)
    target_link_libraries(soak PRIVATE test_support)
endif()
