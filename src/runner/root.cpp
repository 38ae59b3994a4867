#include "runner/root.hpp"

#include "text/quoting.hpp"
#include "text/refusal.hpp"

namespace candy {

Root::Root(const std::filesystem::path& folder, Kind kind)
    : folder_(real_path(folder)), kind_(kind) {}

bool Root::holds(const std::filesystem::path& file) const {
  return is_within(real_path(file), folder_);
}

bool Root::hides(const std::filesystem::path& file) const {
  return std::ranges::any_of(real_path(file).lexically_relative(folder_), [](const auto& part) {
    return part.native().starts_with('.') && part != "." && part != "..";
  });
}

std::optional<Root> chosen_root(const std::optional<std::string>& folder, const Strings& programs) {
  if (!folder) return std::nullopt;
  if (!is_folder(*folder)) refuse("--root: " + printable_path(*folder) + " is not a folder");
  Root root(*folder, Root::Kind::chosen);
  for (const std::string& program : programs) {
    if (root.holds(program)) continue;
    refuse("--root: " + printable_path(*folder) + " does not hold " + printable_path(program));
  }
  return root;
}

}  // namespace candy
