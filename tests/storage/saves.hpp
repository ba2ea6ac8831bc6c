#pragma once

#include <gtest/gtest.h>

#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/formats/source.hpp"
#include "quarterstitch/storage/store.hpp"
#include "support/temp_folder.hpp"

namespace qs::test {

/// A save folder, and games that come and go in it.
class Saves : public testing::Test {
 protected:
  const std::filesystem::path& path() const { return folder.path(); }

  std::string bytes_of(const std::string& name) const {
    return read_file(path() / name, 16 * mebibyte).value.value_or("(no file)");
  }

  static void clear(storage::Store& store, const std::string& room) {
    store.progress().rooms[room].stars.cleared = true;
    ++store.progress().totals.clears;
    store.save();
    store.wait_until_saved();
  }

  /// One whole visit: launch, clear a room, quit.
  void play(const std::string& room) const {
    storage::Store store(path());
    clear(store, room);
  }

  storage::Progress saved() const { return storage::Store(path()).progress(); }

  static std::string told(storage::Store& store) {
    store.wait_until_saved();
    std::string all;
    for (const std::string& message : store.take_messages()) all += message + '\n';
    return all;
  }

  static bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

  TempFolder folder;
};

}  // namespace qs::test
