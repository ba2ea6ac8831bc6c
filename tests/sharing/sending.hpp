#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <set>
#include <sstream>
#include <string>

#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/sharing/import.hpp"
#include "support/shipped.hpp"
#include "support/temp_folder.hpp"

namespace qs::sharing {

/// An author's folder, and a friend's.
class Sending : public testing::Test {
 protected:
  static std::string room_with(const std::string& keys) { return "{" + keys + R"("tiles": ["#@.o.E#", "#######"]})"; }

  std::filesystem::path proved(const std::string& stem, const std::string& keys = "") const {
    mine.write(stem + ".route", "0 right\n");
    return mine.write(stem + ".json", room_with(keys));
  }

  template <class Value>
  static testing::AssertionResult is_refused(const Loaded<Value>& loaded, const std::string& why) {
    std::ostringstream said;
    print(said, loaded.diagnostics);
    if (!loaded.value && said.str().find(why) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it should say: " << why << "\nIt said: " << said.str();
  }

  /// Hidden ones too.
  std::set<std::string> received() const {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(theirs.path())) {
      if (!entry.is_directory() || is_empty(entry.path()))
        names.insert(entry.path().lexically_relative(theirs.path()).generic_string());
    }
    return names;
  }

  test::TempFolder mine;
  test::TempFolder theirs;
  Tools tools{test::source_data()};
};

}  // namespace qs::sharing
