// This is no parser. It follows a source's brackets, or Python's indents, which is enough to find
// the functions of a solution. A compiler has the last word.
#include "solution/outline.hpp"

#include <utility>

#include "text/words.hpp"

namespace candy {
namespace {

/// The token at `place`, or for a name the one last given to it, as in "y = 3" or "x, y = 2, 3".
std::string value_at(const Outline& source, std::size_t place) {
  const std::string& name = source.token(place);
  for (std::size_t at = place; is_name(name) && at-- > 0;) {
    if (source.token(at) != name) continue;
    if (is_one_of(source.token(at - 1), {"&", ">"})) break;  // C reads into it, or C++ does.
    std::size_t first = at;
    std::size_t last = at;
    while (source.token(first - 1) == "," && is_name(source.token(first - 2))) first -= 2;
    while (source.token(last + 1) == ",") last += 2;
    if (source.token(last + 1) == "=") return source.token(last + 2 + at - first);
  }
  return name;
}

class FunctionFinder {
 public:
  /// Fills in the functions and the variables of an outline that has its tokens.
  explicit FunctionFinder(Outline& outline) : outline_(outline) {
    if (syntax_ == Syntax::python) {
      scan_indents();
    } else {
      scan_braces();
    }
  }

 private:
  [[nodiscard]] const std::string& token(std::size_t at) const { return outline_.token(at); }

  /// The first of `stops` from `at` on that no bracket hides, or else the bracket that closes.
  [[nodiscard]] std::size_t find(std::size_t at,
                                 std::initializer_list<std::string_view> stops) const {
    for (std::size_t depth = 0; at < tokens_.size(); ++at) {
      if (depth == 0 && is_one_of(token(at), stops)) break;
      if (is_one_of(token(at), {"(", "[", "{"})) ++depth;
      if (is_one_of(token(at), {")", "]", "}"}) && depth-- == 0) break;
    }
    return at;
  }

  /// Notes a function whose parameters lie in [from, to), and whose body ends at `end`.
  void add(std::size_t name, std::size_t from, std::size_t to, std::size_t end) {
    Function function = {{Entry::Form::function, {}, token(name)}, name, end};
    for (const Scope& scope : scopes_) {
      if (!scope.name.empty()) function.entry.owners.push_back(scope.name);
    }
    for (std::size_t at = from; at < to; ++at) {
      const std::size_t next = std::min(find(at, {","}), to);
      if (!is_one_of(token(at), {"self", "cls", "void"})) {
        ++function.most_arguments;
        if (find(at, {"=", "?", ","}) >= next) ++function.least_arguments;
      }
      at = next;
    }
    for (std::size_t at = to; at < end; ++at) function.uses.insert(token(at));
    for (std::size_t at = from; at < end; ++at) {
      if (at < to || is_one_of(token(at - 1), {"let", "var", "const"})) {
        function.uses.erase(token(at));
      }
    }
    outline_.functions.push_back(std::move(function));
  }

  void scan_indents() {
    std::size_t indent = 1;
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      if (token(at)[0] == '\n') indent = token(at).size();
      while (token(at)[0] == '\n' && !scopes_.empty() && scopes_.back().indent >= indent) {
        scopes_.pop_back();
      }
      if (token(at) == "class") scopes_.push_back({token(at + 1), indent});
      const bool is_lambda = token(at + 1) == "=" && token(at + 2) == "lambda";
      if (token(at) != "def" && !is_lambda) continue;
      const std::size_t close = find(at + 3, {is_lambda ? ":" : ")"});
      std::size_t end = close;
      while (end < tokens_.size() && (token(end)[0] != '\n' || token(end).size() > indent)) ++end;
      add(is_lambda ? at : at + 1, at + 3, close, end);
      at = end - 1;
    }
  }

  /// JavaScript's "name = function (a, b) {", "name = (a, b) =>" and "name = a =>".
  bool scan_assigned(std::size_t& at) {
    const bool has_type = token(at + 1) == ":" && is_one_of(token(at - 1), {"const", "let", "var"});
    const std::size_t equals = has_type ? find(at, {"=", ";"}) : at + 1;
    if (syntax_ != Syntax::javascript || token(equals) != "=") return false;
    const bool is_classic = token(equals + 1) == "function";
    const std::size_t open = is_classic ? find(equals, {"("}) : equals + 1;
    const bool is_bare = token(open) != "(";
    const std::size_t close = is_bare ? open + 1 : find(open + 1, {});
    std::size_t body = is_bare ? close : close + 1;
    if (token(body) == ":") body = find(body, {"{", "=>", ";"});
    if (token(body) != (is_classic ? "{" : "=>")) return false;
    if (!is_classic) ++body;
    const std::size_t end = token(body) == "{"
                                ? find(body + 1, {})
                                : find(body, {";", "const", "let", "var", "function"}) - 1;
    add(at, is_bare ? open : open + 1, close, end);
    at = end;
    return true;
  }

  /// "name(a, b) {", perhaps with a result or a qualifier before the brace.
  bool scan_declared(std::size_t& at) {
    if (token(at + 1) != "(") return false;
    const bool is_declared = is_one_of(token(at - 1), {"function", "func", "fn"});
    const bool needs_keyword = syntax_ == Syntax::go || syntax_ == Syntax::rust ||
                               (syntax_ == Syntax::javascript && scopes_.empty());
    if (!is_declared && (needs_keyword || token(at - 1) == "@")) return false;
    const std::size_t close = find(at + 2, {});
    const std::size_t body = find(close + 1, {"{", ";"});
    if (token(body) != "{") return false;
    const std::size_t end = find(body + 1, {});
    // A method may have its class's name too, but then the type of its result stands before it.
    const bool has_type = is_name(token(at - 1)) &&
                          !is_one_of(token(at - 1), {"public", "protected", "private", "explicit"});
    const bool constructs = token(at) == "constructor" ||
                            (!scopes_.empty() && token(at) == scopes_.back().name && !has_type);
    if (!constructs) add(at, at + 2, close, end);
    at = end;
    return true;
  }

  void scan_braces() {
    std::optional<std::string> opening;  // The class or namespace that the next brace opens.
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      const std::string& word = token(at);
      if (is_one_of(word, {"class", "struct", "impl", "namespace"}) ||
          (syntax_ == Syntax::java && is_one_of(word, {"interface", "enum", "record"}))) {
        opening = is_name(token(at + 1)) ? token(++at) : "";
      } else if (word == "{" && opening) {
        scopes_.push_back({*std::exchange(opening, std::nullopt)});
      } else if (word == "{" || word == "(") {
        at = find(at + 1, {});
      } else if (word == "}" && !scopes_.empty()) {
        scopes_.pop_back();
      } else if (word == ";" || (is_name(word) && (scan_assigned(at) || scan_declared(at)))) {
        opening.reset();
      } else if (is_name(word) && is_one_of(token(at + 1), {"[", "=", ";", ","})) {
        outline_.variables.insert(word);
      }
    }
  }

  struct Scope {
    std::string name;
    std::size_t indent = 0;
  };

  Outline& outline_;
  const Strings& tokens_ = outline_.tokens;
  Syntax syntax_ = outline_.syntax;
  std::vector<Scope> scopes_;
};

}  // namespace

Strings Outline::fixed_arguments(std::string_view function) const {
  for (std::size_t call = tokens.size(); call-- > 0;) {
    if (token(call) != function || token(call + 1) != "(" ||
        is_one_of(token(call - 1), {"def", "function"})) {
      continue;
    }
    Strings values;
    for (std::size_t at = call + 2;; at += 2) {
      values.push_back(value_at(*this, at));
      if (!is_digit(values.back()[0])) break;
      if (token(at + 1) == ")") return values;
      if (token(at + 1) != ",") break;
    }
  }
  return {};
}

bool Outline::forgets_to_return(const Function& function) const {
  if (syntax != Syntax::c && syntax != Syntax::cpp) return false;
  const bool has_result = !is_one_of(token(function.name_token - 1), {"void", "auto"});
  return has_result && !function.uses.contains("return");
}

bool Outline::has_main() const {
  return syntax == Syntax::none || syntax == Syntax::python || syntax == Syntax::javascript ||
         has_run({"main", "("});
}

Outline outline_of(std::string_view source, Syntax syntax) {
  Outline outline = {tokens_of(source, syntax), syntax};
  const FunctionFinder finder(outline);
  return outline;
}

}  // namespace candy
