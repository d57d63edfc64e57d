# How every C file is compiled.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds once instead of twice, so replays would differ between machines.
add_compile_options(-ffp-contract=off)
# Nothing reads errno or the floating-point flags after a sum, so sqrt and floor need not be calls.
add_compile_options(-fno-math-errno -fno-trapping-math)

# A tick is made of small functions in many files, which only the linker can inline. The tests go
# without, because it slows the linking of each.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT BUMPER_TESTS
        AND NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wdouble-promotion -Wformat=2
    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wvla)
# Messages and labels are cut to fit their buffers on purpose.
add_compile_options($<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>)
if(BUMPER_WERROR)
    add_compile_options(-Werror)
endif()

if(BUMPER_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -O1 -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

if(BUMPER_COVERAGE)
    add_compile_options(--coverage)
    add_link_options(--coverage)
endif()
