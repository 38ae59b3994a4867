// A stream of bytes as lines of text, in bounded memory.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace candy {

inline constexpr std::size_t max_row_bytes = std::size_t{16} << 20;
inline constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// Waits for some bytes, and says how many came: 0 at the end.
using Read = std::function<std::size_t(std::span<char>)>;

/// Turns UTF-16 into UTF-8, drops a byte order mark and refuses what is not text. All other bytes
/// pass as they are, so names in Latin-1 come out as they went in.
class Source {
 public:
  /// This many bytes after unread() are safe to load, whatever they hold.
  static constexpr std::size_t padding = 64;

  explicit Source(Read read) : read_(std::move(read)) {}

  /// The text that has come and is not yet taken. A view lasts until the next fill() or line().
  [[nodiscard]] std::string_view unread() const { return {buffer_.data() + begin_, end_ - begin_}; }
  void take(std::size_t size) { begin_ += size; }

  /// Waits for more text. False at the end.
  bool fill();

  /// The next line, without its LF, CRLF or CR.
  std::optional<std::string_view> line();

  /// How the last line ended. Empty at the end of a file without a final newline.
  [[nodiscard]] std::string_view line_ending() const { return ending_; }
  [[nodiscard]] bool has_byte_order_mark() const { return has_mark_; }

 private:
  enum class Encoding { unknown, bytes, utf16_little, utf16_big };

  bool read_raw();
  void detect_encoding();
  void decode_utf16();
  std::span<char> room(std::size_t size);
  void append(std::string_view text);

  Read read_;
  Encoding encoding_ = Encoding::unknown;
  bool has_mark_ = false;
  bool finished_ = false;
  std::string raw_;  // Bytes that are not yet decoded.
  std::vector<char> buffer_ = std::vector<char>(padding);
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::string_view ending_;
};

/// Refuses a row of this size, if it is over the limit.
void check_row_size(std::size_t size);

}  // namespace candy
