// What TypeScript takes from JavaScript.
#pragma once

#include "languages/build.hpp"

namespace candy {

inline constexpr Tool node = {
    .name = "node", .install = "Node.js", .question = "-p,process.execPath"};

/// Runs a script under Node, through the build's entry.
Commands node_commands(const Build& build, const std::string& script);

/// The files that any of a source's strings such as "./rules" may mean, with these extensions.
Strings required_files(const Source& source, std::string_view extensions);

inline constexpr std::string_view node_control = "console.log('ready');";
inline constexpr std::string_view node_variables = "NODE_PATH NODENV_*";
inline constexpr std::string_view node_options = "NODE_*";
inline constexpr std::string_view node_surroundings = "node_modules package.json";

}  // namespace candy
