#include "quarterstitch/sharing/code.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/base/unicode.hpp"

namespace qs::sharing {
namespace {

constexpr std::string_view opening = "QS";
constexpr std::string_view closing = "-END";
constexpr std::string_view digits_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t shortest_body = 16;  // Less is chat that only looks like a code.
constexpr int longest_gap = 255;           // Ticks, in one byte.

/// Cuts the bits of a text's `from`-bit values into `to`-bit ones. What is left over is padded with zeros.
std::string regrouped(std::string_view values, int from, int to) {
  std::string out;
  unsigned held = 0;
  int bits = 0;
  const auto give = [&](unsigned value) { out += static_cast<char>(value & ((1U << to) - 1)); };
  for (const unsigned char value : values) {
    held = held << from | value;
    for (bits += from; bits >= to; bits -= to) give(held >> (bits - to));
  }
  if (bits > 0) give(held << (to - bits));
  return out;
}

std::string packed(const Parcel& parcel) {
  std::string bytes = parcel.room + '\0' + static_cast<char>(parcel.is_ghost);
  world::Ticks last = 0;
  for (const world::KeyChange& change : parcel.route) {
    const int gap = change.tick - std::exchange(last, change.tick);
    bytes.append(gap / longest_gap, static_cast<char>(longest_gap));
    bytes += {static_cast<char>(gap % longest_gap), static_cast<char>(change.keys.bits())};
  }
  return bytes;
}

std::optional<Parcel> unpacked(std::string_view bytes) {
  const std::size_t end = bytes.find('\0');
  if (end == std::string_view::npos || end + 1 == bytes.size()) return std::nullopt;
  Parcel parcel{std::string(bytes.substr(0, end)), {}, bytes[end + 1] != 0};
  world::Ticks tick = 0;
  for (std::size_t at = end + 2; at < bytes.size(); ++at) {
    const auto gap = static_cast<unsigned char>(bytes[at]);
    tick += gap;
    if (tick > world::max_route_duration) return std::nullopt;
    if (gap == longest_gap) continue;
    if (++at == bytes.size() || (!parcel.route.empty() && parcel.route.back().tick == tick)) return std::nullopt;
    parcel.route.push_back({tick, {}});
    for (const world::Key key : world::all_keys)
      parcel.route.back().keys.set(key, (bytes[at] & world::Keys{key}.bits()) != 0);
  }
  return parcel;
}

/// Less all that wrapping, quoting and fencing can add.
std::string bare(std::string_view text) {
  constexpr std::string_view marks = " \t\r\n>|`\\=";
  std::string kept;
  for (; !text.empty(); text.remove_prefix(first_character(text).size)) {
    const char32_t code = first_character(text).code;
    if (marks.find(text.front()) == marks.npos && !is_special_space(code) && !is_invisible(code)) kept += text.front();
  }
  return kept;
}

struct Candidate {
  std::string_view version;
  std::string_view body;
  bool is_closed = false;
};

std::vector<Candidate> candidates_in(std::string_view text) {
  constexpr std::size_t most_tried = 16;
  std::vector<Candidate> found;
  for (std::size_t at = text.find(opening); at != text.npos && found.size() < most_tried;
       at = text.find(opening, at + 1)) {
    std::string_view rest = text.substr(at + opening.size());
    const std::string_view version = rest.substr(0, rest.substr(0, 4).find_first_not_of("0123456789"));
    if (version.empty() || version.size() > 3 || !rest.substr(version.size()).starts_with('-')) continue;
    rest.remove_prefix(version.size() + 1);
    const std::string_view body = rest.substr(0, rest.find_first_not_of(digits_64));
    found.push_back({version, body, rest.substr(body.size()).starts_with(closing)});
  }
  return found;
}

Loaded<Parcel> refuse_code(const std::string& name, const std::string& why) {
  return {std::nullopt, {file_error(name, why)}};
}

Loaded<Parcel> read_candidate(const std::string& name, const Candidate& code) {
  if (std::stoi(std::string(code.version)) > code_version)
    return refuse_code(name, fmt::format("version {} is newer than this game reads ({}); update the game", code.version,
                                         code_version));
  if (!code.is_closed) return refuse_code(name, fmt::format("it is cut short: a whole code ends with {}", closing));
  std::string values(code.body);
  for (char& digit : values) digit = static_cast<char>(digits_64.find(digit));
  const std::string squeezed = regrouped(values, 6, 8);
  std::string bytes(max_parcel_size, '\0');
  uLongf size = bytes.size();
  const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                reinterpret_cast<const Bytef*>(squeezed.data()), squeezed.size());
  if (status == Z_BUF_ERROR)
    return refuse_code(name, fmt::format("it unpacks to more than the limit of {} MiB", max_parcel_size / mebibyte));
  bytes.resize(size);
  std::optional<Parcel> parcel = status == Z_OK ? unpacked(bytes) : std::nullopt;
  return parcel ? Loaded<Parcel>{std::move(parcel)}
                : refuse_code(name, "it is damaged: some of it is missing or changed, so ask for it again");
}

}  // namespace

std::string write_code(const Parcel& parcel) {
  const std::string bytes = packed(parcel);
  uLongf size = compressBound(bytes.size());
  std::string squeezed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(squeezed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                bytes.size(), Z_BEST_COMPRESSION) != Z_OK)
    throw std::bad_alloc();
  squeezed.resize(size);
  std::string body = regrouped(squeezed, 8, 6);
  for (char& value : body) value = digits_64[value];
  return fmt::format("{}{}-{}{}", opening, code_version, body, closing);
}

bool has_code(std::string_view text) {
  const std::string letters = bare(text.substr(0, max_code_size));
  return letters.find(closing) != letters.npos ||
         std::ranges::any_of(candidates_in(letters),
                             [](const Candidate& each) { return each.body.size() >= shortest_body; });
}

Loaded<Parcel> read_code(const std::string& name, std::string_view text) {
  if (text.size() > max_code_size)
    return refuse_code(name, fmt::format("it is longer than the limit of {} MiB", max_code_size / mebibyte));
  const std::string letters = bare(text);
  Loaded<Parcel> best = refuse_code(
      name, letters.find(closing) != letters.npos
                ? fmt::format("it is cut short: a whole code begins with {}{}-", opening, code_version)
                : fmt::format("there is no room's code in it; one begins with {}{}-", opening, code_version));
  std::size_t longest = 0;
  for (const Candidate& code : candidates_in(letters)) {
    Loaded<Parcel> read = read_candidate(name, code);
    if (read.value) return read;
    if (code.body.size() < longest) continue;
    longest = code.body.size();
    best = std::move(read);
  }
  return best;
}

}  // namespace qs::sharing
