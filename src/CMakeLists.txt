if(CANDY_STRICT)
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
    -Wold-style-cast -Werror)
  # GCC 12 sees an overlap in every "x" + std::string (its bug 105329).
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endif()

file(GLOB library CONFIGURE_DEPENDS game/*.cpp)
add_library(candy STATIC ${library})
add_library(candy::candy ALIAS candy)
set_target_properties(candy PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(candy PRIVATE .)
target_link_libraries(candy PUBLIC candy_donation PRIVATE PkgConfig::candy_gmp)

if(NOT CANDY_COMMAND)
  return()
endif()

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

# All that the command does, apart from its flags and streams, so that tests can link it.
file(GLOB tools CONFIGURE_DEPENDS show/*.cpp batch/*.cpp judge/*.cpp)
add_library(candy_tools STATIC ${tools})
target_include_directories(candy_tools PUBLIC .)
target_link_libraries(candy_tools PUBLIC candy fmt::fmt hwy::hwy
  PRIVATE nlohmann_json::nlohmann_json Threads::Threads)

file(GLOB command CONFIGURE_DEPENDS cli/*.cpp)
add_executable(candy_command ${command})
set_target_properties(candy_command PROPERTIES
  OUTPUT_NAME candy RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_source_files_properties(cli/flags.cpp PROPERTIES
  COMPILE_DEFINITIONS CANDY_VERSION="${PROJECT_VERSION}")
target_link_libraries(candy_command PRIVATE candy_tools CLI11::CLI11)
