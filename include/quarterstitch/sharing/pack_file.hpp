#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "quarterstitch/document/document.hpp"
#include "quarterstitch/formats/data_folder.hpp"

namespace qs::sharing {

/// A pack's `campaign.json`, to be changed as its author might have: only where it must.
class PackFile {
 public:
  /// Chapters and rooms are counted from 0.
  struct Slot {
    std::size_t chapter = 0;
    std::size_t room = 0;
  };

  /// Makes a folder on the shelf, moves the room into it, and gives the `campaign.json` that lists it.
  static Loaded<std::filesystem::path> create(const std::filesystem::path& shelf, const std::string& title,
                                              const std::filesystem::path& first_room, const formats::DataFolder& data);

  /// It must be a pack that loads.
  static Loaded<PackFile> open(const std::filesystem::path& file);

  /// Refuses if the file has changed since it was opened.
  Diagnostics save() const;

  void set_title(const std::string& title) { text_.set_key("title", formats::Json::of_string(title)); }
  void set_chapter_key(std::size_t chapter, std::string_view key, const std::string& value);

  /// Last of all. The room must be in the pack's folder, or below it.
  void add(const std::filesystem::path& room);

  /// A chapter that is left empty goes too. The pack's only room stays.
  void remove(Slot slot);

  /// By one place, or from the end of a chapter into the next.
  void move(Slot slot, bool later);

  /// Starts a new chapter at this room, which must not be the first of its own.
  void split(Slot slot);

 private:
  PackFile(std::filesystem::path file, document::Document text)
      : file_(std::move(file)), text_(std::move(text)), opened_(text_.bytes()) {}

  const formats::Json& chapters() const;
  const formats::Json& rooms_in(std::size_t chapter) const;

  std::filesystem::path file_;
  document::Document text_;
  std::string opened_;
};

}  // namespace qs::sharing
