// A cell in IPython's dialect, as plain Python.
#pragma once

#include <string>
#include <string_view>

namespace candy {

/// What is put in front of a cell's last expression.
inline constexpr std::string_view keep_value = "_out = ";

/// The module that stands in for IPython. Its name is as long, so a place in a line stays the same.
inline constexpr std::string_view stand_in = "_Python";

/// `code`, with that name in place of IPython's.
std::string with_stand_in(const std::string& code);

/// Whether an error may come from what IPython has and its stand-in lacks.
bool wants_real_ipython(std::string_view errors);

/// The first magic in a cell that would bring more code, such as "%run", or nothing.
std::string_view magic_for_code(std::string_view cell);

/// One line of Python that defines what python_of_cell() and IPython's own names need.
std::string ipython_prelude();

/// Python wants these at the top of a file, and IPython takes them in any cell. Empty lines stay in
/// their place.
std::string future_imports_first(std::string_view code);

/// Each line keeps its number. Shell commands and the editor's magics do nothing, and the value of
/// a last expression is printed. `earlier` is the code of the cells above, whose names hide magics.
std::string python_of_cell(std::string_view cell, std::string_view earlier);

}  // namespace candy
