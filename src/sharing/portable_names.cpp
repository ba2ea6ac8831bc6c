#include "portable_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/campaign.hpp"

namespace qs::sharing {
namespace {

/// What follows a dot makes no difference to Windows, nor do spaces before it.
bool names_device(const std::string& stem) {
  const std::string name = folded(std::string(trimmed(stem.substr(0, stem.find('.')))));
  const bool is_port = name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) && name.back() >= '0' &&
                       name.back() <= '9';
  constexpr auto devices = std::to_array<std::string_view>({"con", "prn", "aux", "nul", "conin$", "conout$"});
  return is_port || std::ranges::count(devices, name) > 0;
}

/// Where the part of a file's name that tells its kind begins.
std::size_t suffix_start(const std::string& name) {
  const std::string lower = lower_case(name);
  for (const std::string_view suffix : {".thimble.route", ".ghost.route", ".feel.json", ".theme.json"}) {
    if (lower.ends_with(suffix)) return name.size() - suffix.size();
  }
  return std::min(name.rfind('.'), name.size());
}

/// What is renamed as one: a folder, or the files that share a stem.
struct Family {
  std::string stem;
  std::vector<std::string> suffixes;  ///< A folder's is `/`.

  bool is_folder() const { return suffixes.front() == "/"; }
  bool is_campaign() const { return lower_case(stem + suffixes.front()) == formats::campaign_file_name; }

  std::string mended_stem() const {
    std::string mended = portable_stem(stem);
    if (is_folder() && (mended.ends_with('.') || mended.ends_with(' '))) mended.back() = '_';  // Windows drops those.
    return mended;
  }
};

std::vector<Family> families_in(const std::set<std::string>& places) {
  std::map<std::pair<std::string, bool>, std::set<std::string>> suffixes;
  for (const std::string& place : places) {
    const std::size_t slash = place.find('/');
    const bool is_folder = slash != std::string::npos;
    const std::size_t end = is_folder ? slash : suffix_start(place);
    suffixes[{place.substr(0, end), is_folder}].insert(is_folder ? "/" : place.substr(end));
  }
  std::vector<Family> families;
  for (const auto& [key, own] : suffixes) families.push_back({key.first, {own.begin(), own.end()}});
  std::stable_partition(families.begin(), families.end(),
                        [](const Family& each) { return each.mended_stem() == each.stem; });
  return families;
}

/// The names in one folder.
class Names {
 public:
  explicit Names(const std::vector<Family>& families) {
    for (const Family& family : families) stems_.insert(folded(family.stem));
  }

  std::string take_stem_for(const Family& family) {
    std::string stem = family.mended_stem();
    const auto is_taken = [&](const std::string& suffix) { return names_.contains(folded(stem + suffix)); };
    const bool must_yield = stem != family.stem
                                ? stems_.contains(folded(stem))
                                : !family.is_campaign() && std::ranges::any_of(family.suffixes, is_taken);
    const std::string wanted = stem;
    for (int number = 2; must_yield && stems_.contains(folded(stem)); ++number)
      stem = fmt::format("{}-{}", wanted, number);
    stems_.insert(folded(stem));
    for (const std::string& suffix : family.suffixes) names_.insert(folded(stem + suffix));
    return stem;
  }

 private:
  std::set<std::string> stems_;  ///< Folded. A new stem is like no other, or a room could gain a stranger's route.
  std::set<std::string> names_;  ///< Folded, and given out.
};

}  // namespace

std::string portable_stem(std::string stem) {
  const auto is_forbidden = [](char each) { return std::string_view(R"(<>:"|?*\)").find(each) != std::string::npos; };
  std::ranges::replace_if(stem, is_forbidden, '_');
  return names_device(stem) ? "the-" + stem : stem;
}

Renaming portable_places(const std::set<std::string>& places) {
  const std::vector<Family> families = families_in(places);
  Names names(families);
  Renaming renaming;
  for (const Family& family : families) {
    const std::string stem = names.take_stem_for(family);
    if (!family.is_folder()) {
      for (const std::string& suffix : family.suffixes) renaming[family.stem + suffix] = stem + suffix;
      continue;
    }
    const std::string folder = family.stem + '/';
    std::set<std::string> inside;
    for (auto place = places.lower_bound(folder); place != places.end() && place->starts_with(folder); ++place)
      inside.insert(place->substr(folder.size()));
    for (const auto& [from, to] : portable_places(inside)) renaming[folder + from] = stem + '/' + to;
  }
  return renaming;
}

}  // namespace qs::sharing
