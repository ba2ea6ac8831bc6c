#pragma once

#include <cstdio>
#include <filesystem>

// What standard C++ cannot do. A port to another system replaces only platform.cpp.
namespace qs::storage::platform {

/// Waits until what was written is on the disk. On failure, `errno` says why.
bool flush_to_disk(std::FILE* file);

/// Makes a rename in the folder last through a power cut, where the file system can.
void flush_folder(const std::filesystem::path& folder);

/// Whether the path stands for one of this program's open streams, as `/dev/fd/1` does.
bool names_open_stream(const std::filesystem::path& path);

/// On refusal, `errno` says why.
bool may_write(const std::filesystem::path& file);

}  // namespace qs::storage::platform
