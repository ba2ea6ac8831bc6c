#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace qs::synth {

/// A piece of a score's text that knows where it is, so that any mistake in it can be located.
struct Word {
  std::string_view text;
  int line = 1;
  int column = 1;

  Word part(std::size_t from, std::size_t length = std::string_view::npos) const;
  std::string quoted() const;

  /// Throws `ScoreError`, as the two below do for a word that is not what they read.
  [[noreturn]] void reject(const std::string& cause) const;

  double number(double least, double most) const;

  /// The frequency of a note such as `A4`, `F#5` or `Bb3`.
  double hertz() const;
};

using Line = std::vector<Word>;

/// The lines that have any words, without their comments. A bar line is a word even with no space around it.
std::vector<Line> split_into_lines(std::string_view text);

}  // namespace qs::synth
