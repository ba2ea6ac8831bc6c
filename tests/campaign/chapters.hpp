#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <vector>

#include "support/shipped.hpp"

// Chapters are counted from 1.
namespace qs::test {

inline constexpr int chapter_count = 17;

constexpr bool is_of_pranks(int chapter) { return chapter == 15 || chapter == 16; }

/// Runs once for each chapter.
class Chapter : public ::testing::TestWithParam<int> {
 public:
  static formats::Chapter listed() { return campaign().chapters.at(GetParam() - 1); }
  static std::vector<std::filesystem::path> files() { return listed().rooms; }
  static bool has_large_rooms() { return GetParam() == 14 || GetParam() == chapter_count; }

  static std::vector<std::filesystem::path> files_and_wrong_side() {
    return formats::Campaign{{listed()}}.every_room();
  }
};

}  // namespace qs::test
