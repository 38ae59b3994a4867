// Java, as a contest site builds it: in a file of any name, and with what LeetCode imports.
#include "languages/java.hpp"

#include "languages/toolchain.hpp"
#include "solution/errors.hpp"

namespace candy {
namespace {

constexpr Tool javac = {.name = "javac",
                        .install = "a Java Development Kit",
                        .question = "-J-XshowSettings:properties,-J-version",
                        .label = "java.home = "};
constexpr Tool java = {.name = "java",
                       .install = "a Java Development Kit",
                       .question = "-XshowSettings:properties,-version",
                       .label = "java.home = "};

constexpr std::string_view site_imports =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; "
    "import java.math.*; import candydriver.Driver.*; ";
constexpr std::string_view our_exit = "candydriver.Driver.exit";
constexpr std::string_view our_pair = "candydriver.Driver.Pair";
constexpr std::string_view our_class = "class CandyMethods { ";
constexpr std::array kinds_of_class = {"class", "interface", "enum", "record"};

/// The names in "a.b.C", from this token on.
Strings dotted_name(const Outline& source, std::size_t at) {
  Strings names;
  for (; is_name(source.token(at)); at += 2) {
    names.push_back(source.token(at));
    if (source.token(at + 1) != ".") break;
  }
  return names;
}

Strings package_of(const Outline& source) {
  return source.token(0) == "package" ? dotted_name(source, 1) : Strings{};
}

/// The way from a source's folder up to where its packages start.
std::string way_to_root(const Outline& source) {
  return join(Strings(package_of(source).size(), "../"), "");
}

/// The first token after the statements that start with one of these words.
std::size_t after_statements(const Outline& source, const Strings& words) {
  std::size_t at = 0;
  while (is_one_of(source.token(at), words)) {
    while (at < source.tokens.size() && source.token(at) != ";") ++at;
    ++at;
  }
  return at;
}

/// javac wants a public class in a file of its name, which contest sites arrange for their users.
std::string public_class(const Outline& source, const std::string& otherwise = "Solution") {
  bool is_public = false;
  int depth = 0;
  for (std::size_t at = 0; at < source.tokens.size(); ++at) {
    const std::string& token = source.token(at);
    if (token == "{") ++depth;
    if (token == "}") --depth;
    is_public = depth == 0 && (is_public || token == "public");
    if (is_public && is_one_of(token, kinds_of_class) && is_name(source.token(at + 1))) {
      return source.token(at + 1);
    }
  }
  return otherwise;
}

/// The class with a main method. A public one comes first. Since Java 25, methods may stand outside
/// any class, and then belong to one of the file's name.
std::string main_class(const Outline& source) {
  const std::string named = public_class(source);
  std::optional<std::string> chosen;
  for (const Function& function : source.functions) {
    const std::string owner = join(function.entry.owners, "$");
    if (function.entry.function == "main" && (!chosen || owner == named)) chosen = owner;
  }
  if (!chosen) refuse("no class has a main method, or a method that takes the game's inputs");
  return chosen->empty() ? named : *chosen;
}

/// The source with what a site would supply. If it `keeps_server`, System.exit ends only a run.
std::string as_on_a_site(const Build& build, bool keeps_server) {
  const Outline& outline = build.source.outline;
  Rewrite rewrite(build.source);
  if (build.calls()) rewrite.insert_before(after_statements(outline, {"package"}), site_imports);
  if (build.calls() && build.entry.owners.empty()) {
    rewrite.insert_before(after_statements(outline, {"package", "import"}), our_class);
    rewrite.insert_before(outline.tokens.size(), "\n}");
  }
  for (const std::size_t at : outline.places_of(split_words("javafx . util . Pair"))) {
    rewrite.replace(at, 5, our_pair);
  }
  for (const std::size_t at : outline.places_of(split_words("System . exit ("))) {
    const std::size_t first = outline.token(at - 2) == "lang" ? at - 4 : at;
    if (keeps_server) rewrite.replace(first, at + 3 - first, our_exit);
  }
  return rewrite.text();
}

/// javac quotes a line, and points into it from the next. What we put in it will not be shown.
std::string with_pointers_moved_back(std::string_view errors) {
  std::string moved;
  std::size_t added = 0;
  while (!errors.empty()) {
    std::string_view line = take_line(errors);
    if (is_pointer(line)) line.remove_prefix(std::min(added, line.find('^')));
    added = 0;
    for (const std::string_view ours : {site_imports, our_class}) {
      if (contains(line, ours)) added += ours.size();
    }
    moved += line;
  }
  return moved;
}

/// Returns the folder of the classes.
std::string compile_java(const Build& build) {
  const Source& source = build.source;
  std::string classes = build.box.new_folder();
  // On the class path they belong to no module, even beside a project's module-info.java.
  const std::string sources =
      build.source_folder() + way_to_root(source.outline) + ':' + build.source_folder();
  const Strings compiler =
      build.tool(javac) +
      split_words("-J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -proc:none") +
      Strings{"-nowarn", "-encoding", "UTF-8", "-Xprefer:source", "-cp", sources, "-d", classes};
  std::map<std::string, Strings> commands;
  const auto command_for = [&](const std::string& text) {
    if (commands.contains(text)) return commands[text];
    // javac refuses a stray byte even in a comment, and editors on Windows still write them.
    const std::string copy = build.written(
        build.box.new_folder() + public_class(source.outline) + ".java", valid_utf8(text));
    build.box.disguise(copy, source.name);
    commands[text] = compiler + Strings{copy};
    if (!build.is_plain()) {
      commands[text].push_back(build.driver("Driver.java", driver_text("Driver.java")));
    }
    return commands[text];
  };
  build.box.disguise(std::string(site_imports), "");
  build.box.disguise(std::string(our_class), "");
  build.box.disguise("CandyMethods.", "");
  build.box.disguise(std::string(our_pair), "javafx.util.Pair");

  // If what we put in is in the way, the source gets less and less of it.
  const Strings bare = command_for(source.text);
  const Strings eager = build.is_plain() ? bare : command_for(as_on_a_site(build, true));
  const Strings modest = build.is_plain() ? bare : command_for(as_on_a_site(build, false));
  Run run = build.attempt(eager);
  if (build.is_built(run, {modest, bare})) return classes;
  if (run.end == Run::End::exited) run = build.attempt(modest);
  run.errors = with_pointers_moved_back(run.errors);
  build.reject(modest, run);
}

Commands build_java(const Build& build) {
  const Outline& outline = build.source.outline;
  const std::string classes = compile_java(build);
  Strings machine = build.tool(java) + Strings{"-cp", classes} +
                    split_words("-XX:-UsePerfData -XX:+UseSerialGC -Xss64m -Djava.io.tmpdir=.");
  // Java takes its home from the list of users, and not from HOME.
  if (build.box.is_confined()) machine.emplace_back("-Duser.home=.");
  if (!build.is_plain()) machine.emplace_back("-DONLINE_JUDGE=true");
  // A small space for new objects keeps garbage from counting as memory in use.
  if (build.limits.megabytes) machine = machine + Strings{"-Xms16m", "-Xmn8m"};

  std::string owner = build.calls() ? join(build.entry.owners, "$") : main_class(outline);
  if (owner.empty()) owner = "CandyMethods";
  owner = join(package_of(outline) + Strings{owner}, ".");
  if (build.is_plain()) return {machine + Strings{owner}};
  const Strings driver = machine + Strings{"candydriver.Driver"};
  const Strings target = {classes, owner, build.calls() ? build.entry.function : "main"};
  return {.fresh = build.calls() ? driver + target : machine + Strings{owner},
          .warm = driver + Strings{"--warm"} + target,
          // The library's frames would crowd out the line of the program that led to them.
          .our_frames = {"at candydriver.", "at java.base/"}};
}

/// Any name that it does not declare may be a class of its own package or of one that it imports
/// whole, and any start of a dotted name may be a class from the root.
Strings java_imports(const Source& source) {
  const Outline& outline = source.outline;
  const std::string root = way_to_root(outline);
  Strings packages = {""};
  std::set<std::string> names;
  std::set<std::string> declared;
  Strings files;
  for (std::size_t at = 0; at < outline.tokens.size(); ++at) {
    const Strings dotted = outline.token(at - 1) == "." ? Strings{} : dotted_name(outline, at);
    if (dotted.empty()) continue;
    if (is_one_of(outline.token(at - 1), kinds_of_class)) {
      declared.insert(dotted[0]);
    } else {
      names.insert(dotted[0]);
    }
    std::string path = root + dotted[0];
    for (const std::string& name : std::span(dotted).subspan(1)) {
      path += '/' + name;
      files.push_back(path + ".java");
    }
    if (outline.token(at + 2 * dotted.size()) == "*") packages.push_back(path + '/');
  }
  for (const std::string& name : names) {
    if (declared.contains(name)) continue;
    for (const std::string& package : packages) files.push_back(package + name + ".java");
  }
  return files;
}

}  // namespace

std::string java_entry_class(const Outline& source) {
  return join(package_of(source) + Strings{main_class(source)}, ".");
}

std::string java_file_stem(const Outline& source) {
  const std::string owner = main_class(source);
  return public_class(source, owner.substr(0, owner.find('$')));
}

constinit const Toolchain java_toolchain = {
    .syntax = Syntax::java,
    .extensions = ".java",
    .tests = "?*Test.java ?*Tests.java Test[A-Z]*.java module-info.java package-info.java",
    .build = build_java,
    .control = R"(class Main { public static void main(String[] words) {
                    System.out.println("ready"); } })",
    .imports = java_imports,
    .variables = "JAVA_HOME",
    .options = "*JAVA*_OPTIONS",
};

Language java_language() {
  using enum Symptom;
  return {.signs = {{stack_overflow, "StackOverflowError"},
                    {missing_file, "NoSuchFileException"},
                    {denial, "AccessDeniedException"},
                    {end_of_input, "NoSuchElementException"},
                    {misread_input, "InputMismatchException"},
                    {misread_input, "NumberFormatException"}},
          .remedies = usual_remedies,
          .site = {.ignores_main = true},
          .input_buffers = {"Scanner", "BufferedReader"},
          .output_buffers = {"PrintWriter", "BufferedWriter", "OutputStreamWriter"},
          .command_line = "args"};
}

}  // namespace candy
