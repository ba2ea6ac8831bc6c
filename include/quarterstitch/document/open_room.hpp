#pragma once

#include <filesystem>
#include <string_view>

#include "quarterstitch/document/document.hpp"
#include "quarterstitch/formats/room_file.hpp"

namespace qs::document {

/// A room that can be drawn in: it has its `tiles()`, and a version that is known. If not, the errors say why.
Loaded<Document> open_room(const std::filesystem::path& file, std::string_view bytes, const formats::DataFolder& data);
Loaded<Document> open_room(const std::filesystem::path& file, const formats::DataFolder& data);

/// Writes the feel that a room has from a file of its author's into the room. One that is faulty stays as it is.
void inline_feel(Document& room, const std::filesystem::path& file, const formats::DataFolder& data);

/// Mends the paths in a room that was in `from`, so that it is the same room in `to`.
void rehome(Document& room, const std::filesystem::path& from, const std::filesystem::path& to,
            const formats::DataFolder& data);

}  // namespace qs::document
