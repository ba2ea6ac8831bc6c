#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "voices.hpp"

namespace qs::synth {

struct Note {
  double start = 0;  ///< Seconds from the start of the score.
  double strength = 1;
  Tone tone;
};

struct Track {
  std::string name;
  const Voice* voice = nullptr;
  double volume = 1;
  double pan = 0;   ///< -1 is left and 1 is right.
  double ring = 1;  ///< Multiplies the time that the voice takes to die away.
  std::vector<Note> notes;
};

struct Score {
  double tempo = 120;     ///< Beats a minute.
  double beats = 4;       ///< In a bar.
  double reverb = 0.15;   ///< How much of the room is heard, 0 to 1.
  double loudness = -20;  ///< In dB below full scale: an effect's loudest tenth of a second, or a loop's average.
  bool loops = false;
  double seconds = 0;  ///< To the end of the last bar.
  std::vector<Track> tracks;
};

/// A mistake in a score. Lines and columns count from 1.
struct ScoreError : std::runtime_error {
  ScoreError(int at_line, int at_column, const std::string& cause)
      : std::runtime_error(cause), line(at_line), column(at_column) {}

  int line;
  int column;
};

/// Reads the format described in docs/sound.md. Throws `ScoreError` at the first mistake.
Score read_score(std::string_view text);

}  // namespace qs::synth
