// A good hand-written reader: large reads, std::from_chars, and one write for each read.
#include <unistd.h>

#include <charconv>
#include <cstring>
#include <string_view>
#include <vector>

int main() {
  std::vector<char> input(1 << 17);
  std::vector<char> output(input.size());
  std::size_t held = 0;
  while (const ssize_t size = read(0, input.data() + held, input.size() - held)) {
    if (size < 0) return 1;
    const std::string_view text(input.data(), held + size);
    const char* at = text.data();
    const char* const end = at + (text.rfind('\n') + 1);
    char* out = output.data();
    while (at < end) {
      unsigned long long x = 0;
      unsigned long long y = 0;
      at = std::from_chars(at, end, x).ptr + 1;
      at = std::from_chars(at, end, y).ptr + 1;
      *out++ = x <= y ? 'B' : 'A';
      *out++ = '\n';
    }
    if (write(1, output.data(), out - output.data()) < 0) return 1;
    held = text.end() - end;
    std::memmove(input.data(), end, held);
  }
}
