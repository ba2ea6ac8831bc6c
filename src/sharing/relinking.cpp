#include "relinking.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/document/document.hpp"
#include "quarterstitch/document/values.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/data_folder.hpp"

namespace qs::sharing {
namespace {

namespace fs = std::filesystem;
using document::member_of;
using formats::Json;

/// With a `/` in front, Windows takes no name for a drive's.
fs::path rooted(const std::string& place) { return '/' + place; }

/// Where a path is written, and the suffix that it may leave out.
struct Link {
  Json value;
  std::string_view suffix;
};

std::vector<Link> links_in(const Json& root, bool is_campaign) {
  std::vector<Link> links;
  const auto add = [&](const Json* value, std::string_view suffix = "") {
    if (value != nullptr && value->kind == Json::Kind::string) links.push_back({*value, suffix});
  };
  if (!is_campaign) {
    add(member_of(root, "feel"), ".feel.json");
    add(member_of(root, "theme"), formats::theme_suffix);
  } else if (const Json* const chapters = member_of(root, "chapters")) {
    for (const Json& chapter : chapters->children) {
      add(member_of(chapter, "music"));
      add(member_of(chapter, "wrong_side"));
      if (const Json* const rooms = member_of(chapter, "rooms")) {
        for (const Json& room : rooms->children) add(&room);
      }
    }
  }
  return links;
}

class Relinker {
 public:
  Relinker(const std::string& place, const Renaming& renaming)
      : renaming_(renaming),
        folder_(rooted(place).parent_path()),
        new_folder_(rooted(renaming.at(place)).parent_path()) {
    for (const auto& entry : renaming) by_fold_.try_emplace(folded(entry.first), entry.first);
  }

  /// Nothing if it can stay as it is.
  std::optional<std::string> mended(const Link& link) const {
    const std::string_view whole = trimmed(link.value.string);
    std::string written(link.suffix == formats::theme_suffix ? formats::face_of(whole) : whole);
    const std::string side(whole.substr(written.size()));
    std::ranges::replace(written, '\\', '/');
    // As a room's reader does, it goes on to the pack's own folder, which is one of those above.
    for (fs::path folder = folder_;; folder = folder.parent_path()) {
      for (const std::string_view suffix : {std::string_view(), link.suffix}) {
        const std::string* const target = find(folder, written + std::string(suffix));
        if (target == nullptr) continue;
        const std::string& now = renaming_.at(*target);
        if (now == *target) return std::nullopt;
        return rooted(now).lexically_relative(new_folder_).generic_string() + side;
      }
      if (link.suffix.empty() || !folder.has_relative_path()) return std::nullopt;
    }
  }

 private:
  /// By its own case, or failing that by any.
  const std::string* find(const fs::path& folder, const std::string& written) const {
    const std::string place = (folder / ("./" + written)).lexically_normal().generic_string().substr(1);
    if (const auto exact = renaming_.find(place); exact != renaming_.end()) return &exact->first;
    const auto alike = by_fold_.find(folded(place));
    return alike == by_fold_.end() ? nullptr : &alike->second;
  }

  const Renaming& renaming_;
  fs::path folder_;
  fs::path new_folder_;
  std::map<std::string, std::string> by_fold_;
};

}  // namespace

std::string relinked(const std::string& place, std::string bytes, const Renaming& renaming) {
  const fs::path file = rooted(place);
  const bool is_campaign = formats::is_campaign_file(file);
  if (!is_campaign && !formats::is_room_file(file)) return bytes;
  std::optional<document::Document> text = document::Document::open(file, bytes).value;
  if (!text) return bytes;  // Whoever reads it will say why.

  const Relinker relinker(place, renaming);
  std::vector<Link> links = links_in(text->root(), is_campaign);
  std::ranges::sort(links, std::greater(), [](const Link& link) { return link.value.offset; });  // So none is moved.
  for (const Link& link : links) {
    if (const auto path = relinker.mended(link)) text->replace_value(link.value, Json::of_string(*path));
  }
  if (!is_campaign && file.stem() != rooted(renaming.at(place)).stem() && member_of(text->root(), "name") == nullptr)
    text->set_key("name", Json::of_string(file.stem().string()));
  return text->steps() == 0 ? bytes : text->bytes();
}

}  // namespace qs::sharing
