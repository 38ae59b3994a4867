#include "system/files.hpp"

#include <poll.h>
#include <sys/stat.h>

#include <cerrno>
#include <fstream>

#include "text/quoting.hpp"

namespace candy {

std::string read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw_system_error("cannot read " + printable_path(path.string()));
  return {std::istreambuf_iterator(file), {}};
}

void write_file(const std::filesystem::path& path, std::string_view text) {
  std::ofstream file(path, std::ios::binary);
  if (file) (file << text).flush();
  if (!file) throw_system_error("cannot write " + printable_path(path.string()));
}

bool is_folder(const std::filesystem::path& path) {
  std::error_code unreadable;
  return is_directory(path, unreadable);
}

std::filesystem::path real_path(const std::filesystem::path& path) {
  std::error_code unreadable;
  const std::filesystem::path whole = absolute(path, unreadable);
  const std::filesystem::path real = weakly_canonical(whole, unreadable);
  return unreadable ? whole.lexically_normal() : real;
}

Paths entries_of(const std::filesystem::path& folder) {
  Paths entries;
  std::error_code error;
  for (std::filesystem::directory_iterator at(folder, error); at != end(at); at.increment(error)) {
    entries.push_back(at->path());
  }
  std::ranges::sort(entries);
  return entries;
}

void remove_tree(const std::filesystem::path& path) {
  std::error_code ignored;
  if (is_directory(symlink_status(path, ignored))) {
    permissions(path, std::filesystem::perms::owner_all, ignored);
    for (const std::filesystem::path& entry : entries_of(path)) remove_tree(entry);
  }
  remove_all(path, ignored);
}

bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return (path / "").native().starts_with((folder / "").native());
}

bool is_written_to(const std::string& path, int descriptor) {
  struct stat input {};
  struct stat output {};
  const int status = path == "-" ? fstat(STDIN_FILENO, &input) : stat(path.c_str(), &input);
  if (status != 0 || !S_ISREG(input.st_mode) || fstat(descriptor, &output) != 0) return false;
  return input.st_dev == output.st_dev && input.st_ino == output.st_ino;
}

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "stdin" : printable_path(path)),
      file_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (file_.get() < 0) throw_system_error("cannot read " + name_);
}

std::size_t InputFile::read(std::span<char> buffer) {
  for (;;) {
    const ssize_t size = ::read(file_.get(), buffer.data(), buffer.size());
    if (size >= 0) return static_cast<std::size_t>(size);
    if (errno != EINTR && errno != EAGAIN) throw_system_error("cannot read " + name_);
    wait_for(POLLIN, file_.get());
  }
}

bool InputFile::would_block() const { return !wait_for(POLLIN, file_.get(), 0); }

}  // namespace candy
