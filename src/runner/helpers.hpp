// Which other files a program uses: those that it imports, and neighbours that supply what it
// lacks.
#pragma once

#include "runner/solution.hpp"

namespace candy {

/// The files that a program uses, directly or through others, as absolute paths.
struct UsedFiles {
  Paths helpers{};

  // These exist, but its root bars them.
  Paths outside{};
  Paths hidden{};
};

/// It remembers each language's last folder, so the programs of one folder take linear time in all.
class HelperFinder {
 public:
  UsedFiles files_used_by(const Solution& solution);

 private:
  /// The sources without a main in one folder and language, by each name that they define.
  struct Suppliers {
    std::filesystem::path folder;
    std::map<std::string, std::set<std::filesystem::path>> by_name;
  };

  const Suppliers& suppliers_in(const std::filesystem::path& folder, const Toolchain& toolchain);

  /// Adds the neighbours that supply what these sources, the program first, still lack.
  void find_suppliers(const std::vector<Source>& sources, const Solution& solution, Paths& found);

  std::map<const Toolchain*, Suppliers> last_;
};

/// A helper's path from the program's folder.
std::string way_to_helper(const Solution& solution, const std::filesystem::path& helper);

/// Why a program does not get a file that it uses, and what to do about that.
std::string barred_helper(const Solution& solution, const std::filesystem::path& helper);

/// A file's absolute path, with no "." or ".." in it. It still goes through any links.
std::filesystem::path full_path(const std::filesystem::path& file);

Source source_at(const std::filesystem::path& file, const std::string& text,
                 const Toolchain& toolchain);

}  // namespace candy
