# Programs for tuning the games. Each is built only by the script of the same name.
foreach(tool IN ITEMS balance remake_replays)
    add_executable(${tool} EXCLUDE_FROM_ALL ${tool}.c)
    target_link_libraries(${tool} PRIVATE pure)
endforeach()
