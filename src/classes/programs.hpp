// Which of some files are programs, as against their helpers and their tests.
#pragma once

#include "runner/solution.hpp"

namespace candy {

bool is_notebook(const std::filesystem::path& file);

/// Whether a name is that of a source file, of one that Notepad gave ".txt", or of a notebook.
bool holds_code(const std::filesystem::path& file);

bool is_header(const std::filesystem::path& file);

/// Whether a relative path goes through a folder with a name such as "tests".
bool lies_among_tests(const std::filesystem::path& path);

/// As read_solution(), and a notebook too. Without a `root`, it has its own folder.
Solution read_program(const std::string& path, const std::optional<Root>& root);

/// The programs among the `files` of a `folder`, in their order.
Paths programs_among(const Paths& files, const std::filesystem::path& folder, const Root& root);

/// The files, and all that those which hold code use, wherever it lies.
Paths with_helpers(const Paths& files);

}  // namespace candy
