#include "solution/tokens.hpp"

#include "text/encoding.hpp"

namespace candy {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool is_name_part(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || (c & 0x80) != 0;
}

std::size_t size_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t at = text.find(end, from);
  return at == nowhere ? text.size() : at + end.size();
}

/// The size of the comment, or the directive for C's preprocessor, that `text` starts with.
std::size_t comment_size(std::string_view text, Syntax syntax) {
  const bool slashes = syntax != Syntax::python;
  if (slashes && text.starts_with("/*")) return size_through(text, "*/", 2);
  const bool is_c = syntax == Syntax::c || syntax == Syntax::cpp;
  const bool hash = text[0] == '#' && (is_c || !slashes || text.starts_with("#!/"));
  if (!hash && !(slashes && text.starts_with("//"))) return 0;
  std::size_t end = text.find('\n');
  while (is_c && end != nowhere && trim(text.substr(0, end)).ends_with('\\')) {
    end = text.find('\n', end + 1);
  }
  return std::min(end, text.size());
}

/// The size of the string that `text` starts with. A quote that its line does not close is none.
std::size_t string_size(std::string_view text, Syntax syntax) {
  if (text.starts_with(R"(""")") || text.starts_with("'''")) {
    return size_through(text, text.substr(0, 3), 3);
  }
  if (text[0] == '`') return size_through(text, "`", 1);
  if (text[0] != '"' && text[0] != '\'') return 0;
  // Outside the scripts, an apostrophe may also be a digit separator or one of Rust's lifetimes.
  const bool is_short = text[0] == '\'' && syntax != Syntax::python && syntax != Syntax::javascript;
  const std::size_t most = std::min(is_short ? 4 : nowhere, text.size());
  for (std::size_t at = 1; at < most && text[at] != '\n'; ++at) {
    if (text[at] == text[0]) return at + 1;
    if (text[at] == '\\') ++at;
  }
  return 0;
}

std::size_t token_size(std::string_view text) {
  if (text.starts_with("=>") || text.starts_with("->")) return 2;
  const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_name_part));
  return std::max<std::size_t>(name.substr(0, name.find("\u00A0")).size(), 1);
}

/// How much deeper in brackets a token leads.
int depth_change(char token) {
  return (contains("([{", token) ? 1 : 0) - (contains(")]}", token) ? 1 : 0);
}

}  // namespace

bool is_name(const std::string& token) { return is_name_part(token[0]) && !is_digit(token[0]); }

const std::string& Tokens::token(std::size_t at) const {
  static const std::string none = " ";
  return at < tokens.size() ? tokens[at] : none;
}

bool Tokens::mentions(std::string_view words) const {
  return std::ranges::find_first_of(tokens, split_words(words, ",")) != tokens.end();
}

bool Tokens::has_run(const Strings& run) const { return !places_of(run).empty(); }

std::vector<std::size_t> Tokens::places_of(const Strings& run) const {
  std::vector<std::size_t> places;
  for (auto at = tokens.begin();; ++at) {
    at = std::search(at, tokens.end(), run.begin(), run.end());
    if (at == tokens.end()) return places;
    places.push_back(static_cast<std::size_t>(at - tokens.begin()));
  }
}

Tokens tokens_of(std::string_view source, Syntax syntax) {
  Tokens found = {.is_utf16 = source.starts_with("\xFF\xFE") || source.starts_with("\xFE\xFF")};
  std::ptrdiff_t depth = 0;
  for (std::string_view text = without_mark(source); !text.empty();) {
    const std::size_t offset = source.size() - text.size();
    const auto take = [&](std::string_view token, std::size_t size) {
      found.tokens.emplace_back(token);
      found.spans.push_back({offset, size});
    };
    if (found.no_break_line == 0 && text.starts_with("\u00A0")) {
      const auto lines_before = std::ranges::count(source.substr(0, offset), '\n');
      found.no_break_line = static_cast<std::size_t>(lines_before) + 1;
    }
    std::size_t size = std::max(comment_size(text, syntax), text[0] == '\n' ? 0 : blank_size(text));
    if (size == 0 && text[0] == '\n') {
      size = std::min(text.find_first_not_of(" \t", 1), text.size());
      const bool follows_empty_line = !found.tokens.empty() && found.tokens.back()[0] == '\n';
      if (follows_empty_line) {
        found.tokens.pop_back();
        found.spans.pop_back();
      }
      if (syntax == Syntax::python && depth == 0) take(text.substr(0, size), size);
    } else if (size == 0 && string_size(text, syntax) > 0) {
      size = string_size(text, syntax);
      take("\"", size);
    } else if (size == 0) {
      size = token_size(text);
      take(text.substr(0, size), size);
      depth += depth_change(text[0]);
    }
    text.remove_prefix(size);
  }
  return found;
}

}  // namespace candy
