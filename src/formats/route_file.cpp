#include "quarterstitch/formats/route_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "file_names.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/platform/files.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::formats {
namespace {

constexpr std::string_view blanks = " \t\xc2\xa0";  // With the two bytes of a no-break space.
constexpr std::string_view key_separators = " \t\xc2\xa0,+";

/// Past this many faulty lines it is not a route, and the rest is left unread.
constexpr int max_faults = 1000;

/// Likewise for the rest of one line, which may be megabytes long.
constexpr int max_faults_in_line = 10;

/// Removes the next word from `line`; empty at its end.
std::string_view take_word(std::string_view& line, std::string_view separators) {
  line.remove_prefix(std::min(line.find_first_not_of(separators), line.size()));
  const std::string_view word = line.substr(0, line.find_first_of(separators));
  line.remove_prefix(word.size());
  return word;
}

class RouteReader {
 public:
  explicit RouteReader(Source& source) : source_(source) {}

  world::Route read() {
    for (std::string_view rest = source_.text(); !rest.empty() && !stopped_;) {
      const std::string_view line = take_word(rest, "\n");
      read_line(line.substr(0, line.find('#')));
    }
    return std::move(route_);
  }

 private:
  void read_line(std::string_view line) {
    const std::string_view first = take_word(line, blanks);
    if (first.empty()) return;
    if (lower_case(first) == "version") return read_version(first, line);

    const std::optional<physics::Ticks> tick = read_time(first);
    const world::Keys keys = read_keys(line);
    if (!tick) return;
    if (!route_.empty() && route_.back().tick == *tick) {
      source_.warning(offset_of(first), "this rounds to the same 0.005 s tick as the line before, which it replaces");
      route_.pop_back();
    }
    route_.push_back({*tick, keys});
  }

  void read_version(std::string_view word, std::string_view rest) {
    const std::optional<double> version = parse_number(rest);
    if (version && *version > route_version) {
      error(word, fmt::format("version {} is newer than this game reads ({}); update the game", number_text(*version),
                              route_version));
      stopped_ = true;
    } else if (version != route_version) {
      error(word, fmt::format("expected 'version {}'", route_version));
    }
  }

  std::optional<physics::Ticks> read_time(std::string_view word) {
    const std::optional<double> seconds = parse_number(word);
    if (!seconds || *seconds < 0) {
      error(word, fmt::format("a line starts with a time of 0 or more in seconds, such as 1.5, not {}{}",
                              in_quotes(word), comma_advice(word)));
    } else if (*seconds > physics::to_seconds(world::max_route_duration)) {
      error(word, "this is past the limit of one hour (3600 s) for a route");
      stopped_ = true;
    } else if (const double before = std::exchange(last_time_, *seconds); *seconds <= before) {
      error(word, fmt::format("times must rise, but {} follows {}", number_text(*seconds), number_text(before)));
    } else {
      return physics::to_ticks(*seconds);
    }
    return std::nullopt;
  }

  world::Keys read_keys(std::string_view line) {
    world::Keys keys;
    const int faults_before = faults_;
    while (!stopped_ && faults_ - faults_before < max_faults_in_line) {
      const std::string_view word = take_word(line, key_separators);
      if (word.empty()) break;
      const std::string name = lower_case(word);
      const auto known = std::ranges::find(world::key_names, name);
      if (known != world::key_names.end()) {
        keys.add(world::all_keys[known - world::key_names.begin()]);
      } else if (name != "none") {
        error(word, fmt::format("unknown key {}{}", in_quotes(word), suggestion_or_list(word, world::key_names)));
      }
    }
    return keys;
  }

  std::size_t offset_of(std::string_view word) const { return word.data() - source_.text().data(); }

  void error(std::string_view word, const std::string& message) {
    source_.error(offset_of(word), message);
    stopped_ = stopped_ || ++faults_ >= max_faults;
  }

  Source& source_;
  world::Route route_;
  double last_time_ = -1;
  int faults_ = 0;
  bool stopped_ = false;
};

}  // namespace

Loaded<world::Route> read_route(Source source) {
  if (!source.failed() && trimmed(source.text()).empty())
    source.warning(0, "the file is empty, so no key is ever held");
  world::Route route = source.failed() ? world::Route{} : RouteReader(source).read();
  return source.result(std::move(route));
}

Loaded<world::Route> load_route(const std::filesystem::path& path) {
  return read_route(Source::open(path, max_route_size));
}

std::string seconds_text(physics::Ticks ticks) {
  const int thousandths = ticks % physics::ticks_per_second * 1000 / physics::ticks_per_second;
  return fmt::format("{}.{:03}", ticks / physics::ticks_per_second, thousandths);
}

std::string write_route(const world::Route& route) {
  std::string text = fmt::format("version {}\n", route_version);
  for (const world::KeyChange& change : route) {
    text += seconds_text(change.tick);
    for (const world::Key key : world::all_keys) {
      if (change.keys.has(key)) (text += ' ') += name_of(key);
    }
    text += '\n';
  }
  return text;
}

std::filesystem::path proof_path(const std::filesystem::path& room, FileFinder& finder, ProofOf what) {
  namespace fs = std::filesystem;
  const auto beside = [&](const fs::path& file) {
    const fs::path usual = fs::path(file).replace_extension(suffix_of(what));
    const fs::path found = finder.find(file.parent_path(), usual.filename());
    // Where `Hall.json` and `hall.json` both exist, `hall.route` is only the second's.
    const fs::path owner = (what == ProofOf::clear ? fs::path(found) : found.parent_path() / found.stem())
                               .replace_extension(file.extension());
    return owner != file && is_present(owner) && platform::as_on_disk(owner) != platform::as_on_disk(file) ? usual
                                                                                                           : found;
  };
  return beside_link_or_target(room, beside);
}

std::filesystem::path proof_path(const std::filesystem::path& room, ProofOf what) {
  FileFinder finder;
  return proof_path(room, finder, what);
}

std::optional<world::Route> clearing_route(const std::filesystem::path& file, const world::Room& room, ProofOf what) {
  std::optional<world::Route> route = load_route(proof_path(file, what)).value;
  if (route && replay(room, *route).phase != world::Phase::cleared) route.reset();
  return route;
}

}  // namespace qs::formats
