// A Jupyter or Colab notebook as one Python program, and that program's lines as cells again.
#pragma once

#include <string>
#include <string_view>

namespace candy {

/// The code cells, from the top. Refuses what is no notebook, and throws a std::runtime_error for
/// one that cannot run here.
std::string notebook_code(std::string_view text);

/// Python's errors about that `code`, with its lines as they were typed. They name the cell, and
/// count a line from its top.
std::string naming_cells(std::string_view errors, std::string_view code);

/// For a notebook that gave no answer: throws a std::runtime_error if a magic that does nothing
/// here would have added to its `code`.
void require_all_code(std::string_view code);

/// Throws a std::runtime_error if such errors may come from the lack of IPython.
void require_no_ipython(std::string_view errors);

}  // namespace candy
