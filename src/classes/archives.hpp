// Unpacking an archive with bsdtar, which is confined as a compiler is.
#pragma once

#include "runner/workbench.hpp"

namespace candy {

/// Whether a name is that of a ZIP, 7z, RAR or tar file, and no folder bears it.
bool is_archive(const std::filesystem::path& file);

/// How much may still be unpacked.
struct Allowance {
  std::uintmax_t bytes;
  std::size_t entries;
};

/// For all of one pupil's archives together, and for a whole class's download.
inline constexpr Allowance pupils_allowance = {std::uintmax_t{2} << 30, 200'000};
inline constexpr Allowance downloads_allowance = {std::uintmax_t{32} << 30, 2'000'000};

/// Fills an empty `folder` with an archive's plain files and folders, apart from those named
/// `unwanted`, and takes them from the allowance. Throws a std::runtime_error with the cause.
void unpack(Workshop& workshop, const std::filesystem::path& archive,
            const std::filesystem::path& folder, Allowance& left, const Strings& unwanted = {});

}  // namespace candy
