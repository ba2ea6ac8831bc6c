#include "quarterstitch/sharing/zip.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "portable_names.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "relinking.hpp"

namespace qs::sharing {
namespace {

namespace fs = std::filesystem;

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// Why a zip is refused.
struct Refusal : std::runtime_error {
  explicit Refusal(const std::string& why) : std::runtime_error(why) {}
};

Refusal twins(const std::string& place) { return Refusal(fmt::format("it has two files named {}", in_quotes(place))); }

/// Null if the source is no zip.
Archive open_archive(const ZipSource& source, int flags) {
  Archive archive(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
  if (archive) zip_source_keep(source.get());  // Both now hold it.
  return archive;
}

void check_limits(std::size_t entries, std::size_t unpacked_size) {
  if (entries > max_zip_entries)
    throw Refusal(fmt::format("it has {} files; the limit is {}", entries, max_zip_entries));
  if (unpacked_size > max_unpacked_size)
    throw Refusal(fmt::format("it unpacks to more than the limit of {} MiB", max_unpacked_size / mebibyte));
}

bool is_link(zip_t* archive, zip_uint64_t index) {
  constexpr zip_uint32_t type_bits = 0170000;
  constexpr zip_uint32_t link_type = 0120000;
  zip_uint32_t attributes = 0;
  zip_file_get_external_attributes(archive, index, 0, nullptr, &attributes);
  return (attributes >> 16 & type_bits) == link_type;
}

/// Where an entry goes. Empty for a folder, for what systems add unasked, and for what no pack has a use for.
std::string place_of_entry(std::string name) {
  std::ranges::replace(name, '\\', '/');
  const fs::path path = name;
  if (path.has_root_path() || name.find(':') == 1 || std::ranges::count(path, "..") > 0)
    throw Refusal(fmt::format("{} leads outside the pack", in_quotes(name)));
  const fs::path plain = path.lexically_normal();
  const auto is_clutter = [](const fs::path& part) { return part == "__MACOSX" || part.string().starts_with('.'); };
  const bool is_wanted = lower_case(name).ends_with(".json") || formats::is_route_file(path) ||
                         formats::is_music_file(path) || is_note_file(path);
  if (!is_wanted || std::ranges::any_of(plain, is_clutter)) return "";
  if (printable(name) != name) throw Refusal(fmt::format("{} has a control character in its name", in_quotes(name)));
  if (std::cmp_greater(std::distance(plain.begin(), plain.end()), max_entry_depth))
    throw Refusal(fmt::format("{} is deeper than the limit of {} folders", in_quotes(name), max_entry_depth - 1));
  return plain.generic_string();
}

std::string read_entry(zip_t* archive, const zip_stat_t& entry) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0), zip_fclose);
  if (!file) throw Refusal(fmt::format("{} cannot be unpacked: {}", in_quotes(entry.name), zip_strerror(archive)));
  // Asking for one byte too many finds a size that lies, and has the checksum checked.
  std::string bytes(entry.size + 1, '\0');
  const bool is_whole = std::cmp_equal(zip_fread(file.get(), bytes.data(), bytes.size()), entry.size) &&
                        zip_fread(file.get(), &bytes.back(), 1) == 0;
  if (!is_whole) throw Refusal(fmt::format("{} is damaged", in_quotes(entry.name)));
  bytes.pop_back();
  return bytes;
}

std::map<std::string, std::string> read_entries(zip_t* archive) {
  const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
  check_limits(count, 0);
  std::map<std::string, zip_stat_t> wanted;
  std::size_t unpacked_size = 0;
  for (zip_uint64_t index = 0; index < count; ++index) {
    zip_stat_t entry;
    if (zip_stat_index(archive, index, ZIP_FL_ENC_GUESS, &entry) != 0) throw Refusal("its list of files is damaged");
    if (is_link(archive, index))
      throw Refusal(fmt::format("{} is a link, which a pack may not have", in_quotes(entry.name)));
    unpacked_size += std::min<zip_uint64_t>(entry.size, max_unpacked_size + 1);
    check_limits(count, unpacked_size);
    const std::string place = place_of_entry(entry.name);
    if (place.empty()) continue;
    if (!wanted.try_emplace(place, entry).second) throw twins(place);
  }
  std::map<std::string, std::string> files;
  for (const auto& [place, entry] : wanted) files[place] = read_entry(archive, entry);
  return files;
}

/// Takes off each folder that holds everything but notes.
Bundle unwrapped(Bundle bundle) {
  std::set<std::string> tops;
  for (const auto& [place, bytes] : bundle.files) {
    if (!is_note_file(place)) tops.insert(place.substr(0, place.find('/') + 1));
  }
  if (tops.size() != 1 || tops.begin()->empty()) return bundle;
  const std::string& top = *tops.begin();
  Bundle inner{top.substr(0, top.size() - 1)};
  for (auto& [place, bytes] : bundle.files) {
    if (place.starts_with(top)) inner.files[place.substr(top.size())] = std::move(bytes);
  }
  return unwrapped(std::move(inner));
}

/// With names that any system can hold, and a warning of each that has changed.
Loaded<Bundle> made_portable(const std::string& name, Bundle bundle) {
  std::set<std::string> places;
  for (const auto& [place, bytes] : bundle.files) places.insert(place);
  const Renaming renaming = portable_places(places);
  std::set<std::string> taken;
  Diagnostics changes;
  for (const auto& [from, to] : renaming) {
    if (!taken.insert(folded(to)).second) throw twins(from);
    if (from != to)
      changes.push_back(file_warning(
          name, fmt::format("{} is renamed {}, so that Windows can hold it", in_quotes(from), in_quotes(to))));
  }
  if (changes.empty()) return {std::move(bundle), {}};
  Bundle renamed{bundle.folder};
  for (auto& [place, bytes] : bundle.files)
    renamed.files[renaming.at(place)] = relinked(place, std::move(bytes), renaming);
  return {std::move(renamed), changes};
}

std::string zipped(const Bundle& bundle) {
  std::size_t unpacked_size = 0;
  for (const auto& [place, bytes] : bundle.files) unpacked_size += bytes.size();
  if (bundle.files.empty()) throw Refusal("it has no files");
  check_limits(bundle.files.size(), unpacked_size);
  const ZipSource buffer(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  Archive archive = open_archive(buffer, ZIP_TRUNCATE);
  if (!archive) throw std::bad_alloc();
  for (const auto& [place, bytes] : bundle.files) {
    const std::string name = (fs::path(bundle.folder) / place).generic_string();
    if (place_of_entry(name).empty())
      throw Refusal(fmt::format("{} is hidden, or of a kind that a pack cannot have", in_quotes(place)));
    ZipSource source(zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0), zip_source_free);
    const zip_int64_t index = zip_file_add(archive.get(), name.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
    if (index < 0) throw Refusal(zip_strerror(archive.get()));
    static_cast<void>(source.release());          // The archive has it now.
    constexpr zip_uint32_t plain_file = 0100644;  // By default, anyone could write to it once it was unpacked.
    zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX, plain_file << 16);
  }
  if (zip_close(archive.get()) != 0) throw Refusal(zip_strerror(archive.get()));
  static_cast<void>(archive.release());  // Closing has freed it.
  zip_stat_t whole;
  if (zip_source_stat(buffer.get(), &whole) != 0 || zip_source_open(buffer.get()) != 0) throw std::bad_alloc();
  std::string bytes(whole.size, '\0');
  zip_source_read(buffer.get(), bytes.data(), bytes.size());
  zip_source_close(buffer.get());
  return bytes;
}

}  // namespace

bool is_note_file(const fs::path& path) {
  const std::string extension = lower_case(path.extension().string());
  return extension == ".txt" || extension == ".md" || lower_case(path.filename().string()) == "license";
}

Loaded<std::string> write_zip(const std::string& name, const Bundle& bundle) {
  try {
    const Loaded<Bundle> portable = made_portable(name, bundle);
    std::string bytes = zipped(*portable.value);
    if (bytes.size() > max_zip_size) return {std::nullopt, {too_large(name, max_zip_size)}};
    const Loaded<Bundle> again = read_zip(name, bytes);
    if (!again.value) return {std::nullopt, again.diagnostics};
    return {std::move(bytes), portable.diagnostics};
  } catch (const Refusal& refusal) {
    return {std::nullopt, {file_error(name, refusal.what())}};
  }
}

Loaded<Bundle> read_zip(const std::string& name, std::string_view bytes) {
  if (bytes.size() > max_zip_size) return {std::nullopt, {too_large(name, max_zip_size)}};
  const ZipSource buffer(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
  try {
    const Archive archive = open_archive(buffer, ZIP_RDONLY);
    if (!archive)
      throw Refusal(bytes.starts_with("PK") ? "this zip is cut short or damaged, so ask for it again"
                                            : "this is not a zip");
    return made_portable(name, unwrapped({"", read_entries(archive.get())}));
  } catch (const Refusal& refusal) {
    return {std::nullopt, {file_error(name, refusal.what())}};
  }
}

}  // namespace qs::sharing
