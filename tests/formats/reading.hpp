#pragma once

#include <gtest/gtest.h>

#include "quarterstitch/formats/room_file.hpp"

namespace qs::test {

inline formats::DataFolder shipped() { return {QUARTERSTITCH_SOURCE_DIR}; }

inline formats::LoadedRoom room_from(const std::string& bytes) { return read_room({"room.json", bytes}, shipped()); }

/// A sound room of one line, with more keys at its start.
inline std::string room_with(const std::string& keys) { return "{" + keys + R"( "tiles": ["@oE", "###"]})"; }

/// Whether there is one diagnostic for each text, in order, whose headline holds it.
inline ::testing::AssertionResult says(const Diagnostics& found, const std::vector<std::string>& texts) {
  bool matches = found.size() == texts.size();
  std::string all;
  for (std::size_t index = 0; index < found.size(); ++index) {
    all += '\n' + headline(found[index]);
    matches = matches && headline(found[index]).find(texts[index]) != std::string::npos;
  }
  return matches ? ::testing::AssertionSuccess() : ::testing::AssertionFailure() << "found:" << all;
}

inline ::testing::AssertionResult room_says(const std::string& bytes, const std::vector<std::string>& texts) {
  return says(room_from(bytes).diagnostics, texts);
}

/// Cell [c, r] is written on line r + 2, in column c + 2. The parts are on the line after the last row.
inline std::string room_of(const std::vector<std::string>& rows, const std::string& parts = "") {
  std::string text = "{\"tiles\": [\n";
  for (const std::string& row : rows) text += '"' + row + "\",\n";
  return text + "], \"parts\": [" + parts + "]}";
}

}  // namespace qs::test
