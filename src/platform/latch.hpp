#pragma once

#include <filesystem>
#include <memory>

namespace qs::platform {

/// Each system's half of `FolderLock`, which lasts as long as `latch` does. False only if another has the folder.
bool try_latch(const std::filesystem::path& folder, std::shared_ptr<void>& latch);

}  // namespace qs::platform
