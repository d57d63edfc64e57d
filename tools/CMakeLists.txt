# Programs for tuning the games. Each is built only by its script.
foreach(tool IN ITEMS balance remake_replays stampede_bench)
    add_executable(${tool} EXCLUDE_FROM_ALL ${tool}.c)
    target_link_libraries(${tool} PRIVATE pure)
endforeach()
target_compile_definitions(stampede_bench PRIVATE _POSIX_C_SOURCE=200809L)
