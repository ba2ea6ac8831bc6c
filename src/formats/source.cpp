#include "quarterstitch/formats/source.hpp"

#include <algorithm>

#include "quarterstitch/base/encoding.hpp"
#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/base/text.hpp"

namespace qs::formats {
namespace {

namespace fs = std::filesystem;

/// Of each severity. Past this a file is not a draft but the wrong file, and more would only bury the first.
constexpr int max_shown = 200;

/// How much of a long line is shown, in characters, and how much of that lies before the caret.
constexpr std::size_t excerpt_length = 120;
constexpr std::size_t excerpt_lead = 80;

/// Terminal cells: none for a combining mark, two for East Asian scripts and emoji.
std::size_t width_of(char32_t code) {
  const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
  if (within(0x300, 0x36f) || within(0x200b, 0x200f) || within(0xfe00, 0xfe0f)) return 0;
  const bool wide = within(0x1100, 0x115f) || within(0x2e80, 0xa4cf) || within(0xac00, 0xd7a3) ||
                    within(0xf900, 0xfaff) || within(0xff01, 0xff60) || within(0x1f300, 0x3fffd);
  return wide ? 2 : 1;
}

bool starts_character(char byte) { return (byte & 0xc0) != 0x80; }

/// For valid UTF-8. One line may be the whole file and hold every mistake, so this is counted in blocks whose sum fits
/// a byte, which the compiler does many bytes at a time.
std::size_t characters_in(std::string_view text) {
  constexpr std::size_t block_size = 240;
  std::size_t total = 0;
  for (std::size_t start = 0; start < text.size(); start += block_size) {
    std::uint8_t in_block = 0;
    for (const char byte : text.substr(start, block_size)) in_block += starts_character(byte) ? 1 : 0;
    total += in_block;
  }
  return total;
}

/// Where the character that is `count` before `offset` starts.
std::size_t step_back(std::string_view text, std::size_t offset, std::size_t count) {
  while (count > 0 && offset > 0) count -= starts_character(text[--offset]) ? 1 : 0;
  return offset;
}

/// `offset` is the mistake's, within the line.
void show_line(Diagnostic& diagnostic, std::string_view line, std::size_t offset) {
  const std::size_t before = characters_in(line.substr(0, offset));
  const bool is_cut = before >= excerpt_length;
  const std::size_t lead = is_cut ? excerpt_lead : before;
  line.remove_prefix(step_back(line, offset, lead));
  std::string shown = is_cut ? "..." : "";
  std::size_t indent = shown.size();
  for (std::size_t index = 0; index < excerpt_length && !line.empty(); ++index) {
    const Character character = first_character(line);
    shown += line.substr(0, character.size);
    if (index < lead) indent += width_of(character.code);
    line.remove_prefix(character.size);
  }
  diagnostic.column = static_cast<int>(before) + 1;
  diagnostic.excerpt = printable(shown) + (line.empty() ? "" : "...");
  diagnostic.caret = std::string(indent, ' ') + '^';
}

}  // namespace

Source::Source(fs::path path, std::string_view bytes, std::size_t limit) : path_(std::move(path)), line_starts_{0} {
  if (bytes.size() > limit) {
    include({too_large(path_, limit)});
    return;
  }
  Decoded decoded = decode(bytes);
  text_ = std::move(decoded.text);
  line_starts_.reserve(std::ranges::count(text_, '\n') + 1);
  for (std::size_t at = 0; at < text_.size(); ++at) {
    if (text_[at] == '\n') line_starts_.push_back(static_cast<std::uint32_t>(at + 1));
  }
  if (decoded.fault) error(*decoded.fault, "the file is damaged here, or is not UTF-8 text; save it as UTF-8");
}

Source Source::open(const fs::path& path, std::size_t limit) {
  Loaded<std::string> bytes = read_file(path, limit);
  Source source(path, std::move(bytes.value).value_or(""), limit);
  source.include(bytes.diagnostics);
  return source;
}

void Source::include(const Diagnostics& others) {
  append(included_, others);
  failed_ = failed_ || has_errors(others);
}

int Source::line_at(std::size_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

void Source::report(Severity severity, std::size_t offset, const std::string& message) {
  failed_ = failed_ || severity == Severity::error;
  if (++(severity == Severity::error ? errors_ : warnings_) > max_shown) return;

  found_.push_back(locate(severity, offset, message));
}

Diagnostic Source::locate(Severity severity, std::size_t offset, const std::string& message) const {
  offset = std::min(offset, text_.size());
  Diagnostic diagnostic{severity, printable(path_.string()), line_at(offset), 0, printable(message)};
  const auto next_line = static_cast<std::size_t>(diagnostic.line);
  const std::size_t start = line_starts_[next_line - 1];
  const std::size_t end = next_line < line_starts_.size() ? line_starts_[next_line] - 1 : text_.size();
  show_line(diagnostic, std::string_view{text_}.substr(start, end - start), offset - start);
  return diagnostic;
}

Diagnostics Source::diagnostics() const {
  Diagnostics all = found_;
  std::ranges::stable_sort(all, {}, [](const Diagnostic& each) { return std::pair(each.line, each.column); });
  for (const Severity severity : {Severity::error, Severity::warning}) {
    const int hidden = (severity == Severity::error ? errors_ : warnings_) - max_shown;
    if (hidden <= 0) continue;
    all.push_back(
        file_error(path_.string(), severity == Severity::error
                                       ? counted(hidden, "{} more error not shown", "{} more errors not shown")
                                       : counted(hidden, "{} more warning not shown", "{} more warnings not shown")));
    all.back().severity = severity;
  }
  append(all, included_);
  return all;
}

}  // namespace qs::formats
