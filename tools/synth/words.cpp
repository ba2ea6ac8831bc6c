#include "words.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "score.hpp"

namespace qs::synth {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view spaces = " \t\r";
constexpr std::string_view word_ends = " \t\r|";

Line split_into_words(const Word& whole) {
  Line words;
  const std::string_view text = whole.text;
  std::size_t start = text.find_first_not_of(spaces);
  while (start < text.size() && text[start] != '#') {
    const std::size_t end = text[start] == '|' ? start + 1 : text.find_first_of(word_ends, start);
    words.push_back(whole.part(start, end - start));
    start = text.find_first_not_of(spaces, end);
  }
  return words;
}

}  // namespace

Word Word::part(std::size_t from, std::size_t length) const {
  return {text.substr(from, length), line, column + static_cast<int>(from)};
}

std::string Word::quoted() const {
  constexpr std::size_t longest_shown = 40;
  std::string shown(text.substr(0, longest_shown));
  std::replace_if(
      shown.begin(), shown.end(), [](unsigned char letter) { return letter < ' '; }, '?');
  return "'" + shown + "'";
}

void Word::reject(const std::string& cause) const { throw ScoreError(line, column, cause); }

double Word::number(double least, double most) const {
  std::istringstream stream{std::string(text)};
  double value = 0;
  if (stream >> value && stream.eof() && value >= least && value <= most) return value;
  std::ostringstream cause;
  cause << "expected a number from " << least << " to " << most << ", not " << quoted();
  reject(cause.str());
}

double Word::hertz() const {
  constexpr std::string_view scale = "C D EF G A B";  // A letter's place is its semitone.
  constexpr double a4_hertz = 440;
  constexpr double a4_semitone = 4 * 12 + 9;

  const bool sharp = text.size() == 3 && text[1] == '#';
  const bool flat = text.size() == 3 && text[1] == 'b';
  const bool well_shaped = text.size() == 2 || sharp || flat;
  if (!well_shaped || scale.find(text[0]) == std::string_view::npos || text.back() < '0' || text.back() > '8') {
    reject("expected a note such as C4, F#5 or Bb3 (octaves 0 to 8), not " + quoted());
  }
  const int semitone = 12 * (text.back() - '0') + static_cast<int>(scale.find(text[0])) + sharp - flat;
  return a4_hertz * std::exp2((semitone - a4_semitone) / 12);
}

std::vector<Line> split_into_lines(std::string_view text) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  std::vector<Line> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t length = std::min(text.find('\n'), text.size());
    if (Line words = split_into_words({text.substr(0, length), number}); !words.empty()) {
      lines.push_back(std::move(words));
    }
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return lines;
}

}  // namespace qs::synth
