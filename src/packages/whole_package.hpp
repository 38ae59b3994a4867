// A problem package with its programs, each of which has been run to find its place.
#pragma once

#include "cases/cases.hpp"
#include "export/files.hpp"
#include "runner/root.hpp"

namespace candy {

struct PackageOrder {
  const Limits& limits;
  Sampling sampling;
  Strings programs;  ///< Their paths.
  std::optional<Root> root;
  bool confined = true;
  std::size_t jobs = 1;
  Write progress;
  Write remark;  ///< It is told each verdict, and whatever was changed or left out.
};

/// Refuses a name that no package's folder may have.
void check_package_name(const std::string& name);

/// Refuses a program for which the format has no folder, and a package with no accepted one.
Files whole_package(const PackageOrder& order);

}  // namespace candy
