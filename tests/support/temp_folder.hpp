#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

namespace qs::test {

/// A new folder, removed with all that it holds. Its name has a space and an accent, as users' folders do.
class TempFolder {
 public:
  TempFolder() {
    do {
      path_ = std::filesystem::temp_directory_path() / ("quarterstitch é " + std::to_string(std::random_device{}()));
    } while (!std::filesystem::create_directory(path_));
  }
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

  /// Makes any folders on the way, and returns the file's path.
  std::filesystem::path write(const std::string& name, const std::string& bytes) const {
    std::filesystem::path file = (path_ / name).make_preferred();
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
  }

 private:
  std::filesystem::path path_;
};

}  // namespace qs::test
