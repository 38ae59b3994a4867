# unit(NAME LEVEL) makes the target candy_NAME from a unit of cmake/folders.cmake. Under CANDY_QUICK
# it is optimised only to LEVEL.
function(unit name level)
  candy_sources(sources ${name})
  list(FILTER sources EXCLUDE REGEX /cli/main\\.cpp$)
  add_library(candy_${name} OBJECT EXCLUDE_FROM_ALL ${sources})
  candy_one_file(candy_${name})
  target_link_libraries(candy_${name} PRIVATE candy_settings)
  target_compile_options(candy_${name} PRIVATE $<$<BOOL:${CANDY_QUICK}>:${level}>)
endfunction()

# What every source is compiled with.
add_library(candy_settings INTERFACE)
target_include_directories(candy_settings INTERFACE .)
target_include_directories(candy_settings SYSTEM INTERFACE
  ${candy_generated} ${CANDY_UTFCPP} ${CANDY_TOMLPLUSPLUS})
target_link_libraries(candy_settings INTERFACE candy_donation PkgConfig::candy_gmp)
if(CANDY_STRICT)
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
    -Wold-style-cast -Werror)
  # GCC 12 sees an overlap in every "x" + std::string (its bug 105329).
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endif()

# The library.
unit(engine -O3)
unit(catalog -O0)
set_target_properties(candy_engine candy_catalog PROPERTIES POSITION_INDEPENDENT_CODE ON)
add_library(candy STATIC $<TARGET_OBJECTS:candy_engine> $<TARGET_OBJECTS:candy_catalog>)
add_library(candy::candy ALIAS candy)
target_link_libraries(candy PUBLIC candy_donation PRIVATE PkgConfig::candy_gmp)

# GCC would not inline position-independent functions into their neighbours. And it would copy an
# Integer in one vector load, which stalls when its halves have just been written one by one.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release)
  target_compile_options(candy_engine PRIVATE -fno-semantic-interposition -fno-tree-slp-vectorize
    $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:-mno-stv>)
endif()

if(NOT CANDY_COMMAND)
  return()
endif()

# The command. It links what it can statically, since loading one more shared library takes longer
# than answering `candy 2 3`.
find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
find_path(CANDY_SIMDE simde/x86/sse2.h REQUIRED)
pkg_check_modules(seccomp REQUIRED libseccomp>=2.5)
find_library(CANDY_SECCOMP NAMES libseccomp.a seccomp HINTS ${seccomp_LIBDIR} REQUIRED)
target_include_directories(candy_settings SYSTEM INTERFACE ${CANDY_SIMDE} ${seccomp_INCLUDE_DIRS})
target_compile_definitions(candy_settings INTERFACE CANDY_VERSION="${PROJECT_VERSION}")
target_link_libraries(candy_settings INTERFACE
  CLI11::CLI11 fmt::fmt-header-only nlohmann_json::nlohmann_json Threads::Threads ${CANDY_SECCOMP})

unit(batch -O3)
unit(common -O0)
unit(native -O0)

# All of the command but its main, which is what the tests and the fuzzers link too. Of an inline
# function's copies the linker keeps the first, so under CANDY_QUICK the optimised units lead.
add_library(candy_parts INTERFACE)
foreach(name engine batch catalog common native)
  target_sources(candy_parts INTERFACE $<TARGET_OBJECTS:candy_${name}>)
endforeach()
target_link_libraries(candy_parts INTERFACE candy_settings)

add_executable(candy_command cli/main.cpp)
set_target_properties(candy_command PROPERTIES
  OUTPUT_NAME candy RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(candy_command PRIVATE candy_parts)

include(CheckLinkerFlag)
set(quick_start -static-libstdc++ -static-libgcc -Wl,--as-needed)
check_linker_flag(CXX "${quick_start}" CANDY_LINKS_STATICALLY)
if(CANDY_LINKS_STATICALLY)
  target_link_options(candy_command PRIVATE ${quick_start})
endif()
