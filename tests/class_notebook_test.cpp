// A notebook's cells as plain Python.
#include "classes/ipython.hpp"
#include "classes/notebook.hpp"
#include "shell.hpp"

namespace candy {
namespace {

TEST(ClassNotebook, LeavesValidPythonAlone) {
  for (const std::string cell :
       {"left = (x\n%M)", "left = x \\\n%M", "s = '''\n%s\n!ls\n>>> 1\n'''", "x %= 3", "a = b != c",
        "s = 'it\\'s (' # why?\nt = '=%'", "x = 1 # = !ls", "  # Indented.\nif x:\n  y", "ls = []",
        "pip, ls = 1, 2", "x: int", "x >>= 1", "f(x);", "print(x)", "for i in x: f(i)",
        "import os"}) {
    EXPECT_EQ(python_of_cell(cell, ""), cell + '\n');
  }
}

TEST(ClassNotebook, DoesNothingForTheShellOrTheEditor) {
  const std::vector<std::pair<std::string, std::string>> cells = {
      {"! pip install numpy", "pass\n"},
      {"!echo it's (\nx = 1", "pass\nx = 1\n"},
      {"!./a.out \\\n  < in\nx = 1", "pass\n\nx = 1\n"},
      {"if x:\n    %cd ..\n    !ls", "if x:\n    pass\n    pass\n"},
      {"here = !pwd", "here = []\n"},
      {"?print\nstr.split??", "pass\npass\n"},
      {"r = %time f()", "r = f()\n"},
      {"%%time\nr = f()", "pass\nr = f()\n"},
      {"\n%%bash\nls", ""},
      {"pip install numpy==2", ""},
      {"  x = 1\r\n  if x:\r\n    y = 2", "x = 1\nif x:\n  y = 2\n"},
      {">>> if x:\n...     y = 2", "if x:\n    y = 2\n"},
      {"In [1]: if x:\n   ...:     y = 2", "if x:\n    y = 2\n"},
  };
  for (const auto& [cell, python] : cells) EXPECT_EQ(python_of_cell(cell, ""), python) << cell;
}

TEST(ClassNotebook, ShowsTheLastValue) {
  for (const std::string value : {"f(a=1,\n  b={1: 2})", "x <= y  # Or: x < y;", "'a = b'", "ls"}) {
    EXPECT_EQ(python_of_cell("# Now\n" + value + "\n\n", "ls = []\n"),
              "# Now\n_out = " + value + "\n\n\n_show(_out)\n");
  }
  EXPECT_EQ(python_of_cell("%time f()", ""), "_out = f()\n_show(_out)\n");
  EXPECT_EQ(python_of_cell("ls", ""), "");
}

TEST(ClassNotebook, StartsWithImportsFromTheFuture) {
  EXPECT_THAT(notebook_code(R"({"cells": [{"cell_type": "code", "source": "x = 1"},
                  {"cell_type": "code", "source": "from __future__ import annotations"}]})"),
              testing::StartsWith("from __future__ import annotations\nexec("));
  EXPECT_EQ(future_imports_first("x = 1\nfrom __future__ import (\n  annotations)\n"),
            "from __future__ import (\n  annotations)\nx = 1\n\n\n");
  const std::string quoted = "s = '''\nfrom __future__ import annotations\n'''\n";
  EXPECT_EQ(future_imports_first(quoted), quoted);
}

TEST(ClassNotebook, QuotesLinesAsTheyWereTyped) {
  const std::string code = notebook_code(R"({"cells": [{"cell_type": "code", "source": "x"}]})");
  EXPECT_EQ(
      naming_cells("    x;_out = f('on line 3'\n             ^\nSyntaxError: on line 3", code),
      "    x;f('on line 3'\n      ^\nSyntaxError: on cell 1, line 1");
}

TEST(ClassNotebook, SaysWhyItCannotRunHere) {
  const std::vector<std::pair<std::string, std::string>> notebooks = {
      {R"({"cells": [], "metadata": {"kernelspec": {"language": "R"}}})", "is in R,"},
      {R"({"worksheets": [], "nbformat": 3})", "nbformat 3"},
      {R"({"cells": [{"cell_type": "code", "source": "from google.colab import drive"}]})",
       "needs google.colab"},
  };
  for (const auto& notebook : notebooks) {
    EXPECT_THAT([&] { notebook_code(notebook.first); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr(notebook.second)));
  }
  EXPECT_THAT(refusal([] { notebook_code("[1]"); }), HasSubstr("not a whole notebook"));
}

}  // namespace
}  // namespace candy
