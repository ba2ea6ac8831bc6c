#pragma once

#include "quarterstitch/formats/fields.hpp"
#include "quarterstitch/storage/progress.hpp"
#include "quarterstitch/storage/settings.hpp"

// Saves to and from JSON. A save is written over the tree that was on disk, so keys that this version does not know
// are kept.
namespace qs::storage {

inline constexpr int save_version = 1;
inline constexpr std::size_t max_save_size = 16 * mebibyte;

/// Mistakes are reported to the object's source. A faulty run is left out, and a faulty setting keeps the value that it
/// had in `settings`.
void read(formats::Object& file, Progress& progress);
void read(formats::Object& file, Settings& settings);

void write(formats::Json& file, const Progress& progress);
void write(formats::Json& file, const Settings& settings);

/// Gives a key of the format a value, in its place and however the file spelled it.
void set(formats::Json& object, std::string_view key, formats::Json value);

/// The object at a key of the format, made if need be.
formats::Json& object_at(formats::Json& object, std::string_view key);

}  // namespace qs::storage
