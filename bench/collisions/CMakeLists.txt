# The collision benchmark, which only scripts/bench builds. Each peer joins if it is installed.
add_executable(collisions EXCLUDE_FROM_ALL awkward.c main.c masks.c ours.c race.c scene.c)
target_compile_definitions(collisions PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(collisions PRIVATE pure)

find_library(CHIPMUNK_LIBRARY chipmunk)
if(CHIPMUNK_LIBRARY)
    target_sources(collisions PRIVATE chipmunk.c)
    target_compile_definitions(collisions PRIVATE HAVE_CHIPMUNK)
    target_link_libraries(collisions PRIVATE ${CHIPMUNK_LIBRARY})
endif()

option(BUMPER_BOX2D "Benchmark Box2D too, which needs a C++ compiler" OFF)
find_library(BOX2D_LIBRARY box2d)
if(BUMPER_BOX2D AND BOX2D_LIBRARY)
    enable_language(CXX)
    add_library(box2d_peer STATIC EXCLUDE_FROM_ALL box2d.cpp)
    # Some of the project's warnings exist only in C.
    set_target_properties(box2d_peer PROPERTIES COMPILE_OPTIONS "-Wall;-Wextra")
    target_link_libraries(box2d_peer PRIVATE pure ${BOX2D_LIBRARY})
    target_compile_definitions(collisions PRIVATE HAVE_BOX2D)
    target_link_libraries(collisions PRIVATE box2d_peer)
endif()
