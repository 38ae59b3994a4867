// Which files a program uses, in each language, and changes to a source by token.
#include "runner/helpers.hpp"

#include "shell.hpp"
#include "system/spawn.hpp"

namespace candy {
namespace {

class Helpers : public Shell {
 protected:
  /// Those of the first of these files, in order of name.
  std::string helpers(const std::vector<std::pair<std::string, std::string>>& files,
                      const std::string& root = ".") {
    const std::filesystem::path folder = variable("ROOT") + "/work";
    for (const auto& [name, text] : files) {
      create_directories((folder / name).parent_path());
      put(name, text);
    }
    Solution solution = read_solution(folder / files[0].first);
    solution.root = Root(folder / root);
    std::set<std::string> names;
    for (const auto& path : HelperFinder().files_used_by(solution).helpers) {
      names.insert(path.lexically_relative(folder));
    }
    return join({names.begin(), names.end()}, " ");
  }
};

TEST_F(Helpers, OfPythonAreWhatItImports) {
  EXPECT_EQ(helpers({{"main.py", "import a as unused, b.c\nfrom d import (e, f)\n# import unused"},
                     {"a.py", "def f():\n  import g\n  print('import unused')"},
                     {"b/__init__.py", ""},
                     {"b/c.py", "from . import h\nfrom ..i import x"},
                     {"b/h.py", ""},
                     {"d/f.py", ""},
                     {"g.py", "import main"},
                     {"i.py", ""},
                     {"unused.py", ""}}),
            "a.py b/__init__.py b/c.py b/h.py d/f.py g.py i.py");
}

TEST_F(Helpers, LieWithinTheRoot) {
  const std::vector<std::pair<std::string, std::string>> files = {
      {"ann/main.py", "import sys\nsys.path.append('../bob')\nimport rules"}, {"bob/rules.py", ""}};
  EXPECT_EQ(helpers(files), "bob/rules.py");
  EXPECT_EQ(helpers(files, "ann"), "");
}

TEST_F(Helpers, AreNeverOtherKindsOfFile) {
  run("echo private > note.txt; ln -s note.txt link.h");
  EXPECT_EQ(helpers({{"a.c", "#include \"note.txt\"\n # include \"link.h\"\n#include \"b.h\""},
                     {"b.h", ""}}),
            "b.h");
}

TEST_F(Helpers, OfCppSupplyWhatItDeclares) {
  EXPECT_EQ(helpers({{"main.cpp", "#include \"game.h\"\nint main() { Game().play(max(1, 2)); }"},
                     {"game.h", "struct Game { int play(int n); };"},
                     {"logic.cpp", "int step(int);\nint Game::play(int n) { return step(n); }"},
                     {"step.cpp", "int step(int n) { return n; }"},
                     {"other.cpp", "int max(int a, int b) { return a; }"},
                     {"whole.cpp", "int step(int n) { return n; }\nint main() {}"}}),
            "game.h logic.cpp step.cpp");
}

TEST_F(Helpers, OfJavaAreTheClassesThatItNames) {
  EXPECT_EQ(helpers({{"src/app/Main.java",
                      "package app; import util.*; class Main { Own a; Rules b; Pile c; io.In d; }"
                      "class Own {}"},
                     {"src/app/Own.java", ""},
                     {"src/app/Rules.java", ""},
                     {"src/util/Pile.java", ""},
                     {"src/util/Unused.java", ""},
                     {"src/io/In.java", ""}}),
            "src/app/Rules.java src/io/In.java src/util/Pile.java");
}

TEST_F(Helpers, OfScriptsAndRustAreTheirModules) {
  EXPECT_EQ(
      helpers({{"a.js", "require('./b'); import('./lib')"}, {"b.js", ""}, {"lib/index.js", ""}}),
      "b.js lib/index.js");
  EXPECT_EQ(helpers({{"a.ts", "import { f } from './c.js'"}, {"c.ts", ""}}), "c.ts");
  EXPECT_EQ(
      helpers({{"a.rs", "mod b; mod d {}"}, {"b.rs", "mod c;"}, {"b/c.rs", ""}, {"d.rs", ""}}),
      "b.rs b/c.rs");
}

TEST(Rewrite, ChangesOnlyTokens) {
  const std::string text = "a.b(\"a.b\"); // a.b\na /* c */ .\nb; aa.b";
  const Source source = {"", text, outline_of(text, Syntax::java)};
  Rewrite rewrite(source);
  for (const std::size_t at : source.outline.places_of({"a", ".", "b"})) {
    rewrite.replace(at, 3, "x");
  }
  rewrite.insert_before(source.outline.tokens.size(), "!");
  EXPECT_EQ(rewrite.text(), "x(\"a.b\"); // a.b\nx /* c */ \n; aa.b!");
}

}  // namespace
}  // namespace candy
