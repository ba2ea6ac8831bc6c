#include "score.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "words.hpp"

namespace qs::synth {
namespace {

constexpr double longest_score = 600;  // Seconds.

template <class Owner>
struct Setting {
  std::string_view name;
  double Owner::*field;
  double least;
  double most;
};

constexpr auto score_settings = std::to_array<Setting<Score>>({
    {"tempo", &Score::tempo, 20, 1000},
    {"beats", &Score::beats, 1, 16},
    {"reverb", &Score::reverb, 0, 1},
    {"loudness", &Score::loudness, -60, -6},
});

constexpr auto track_settings = std::to_array<Setting<Track>>({
    {"volume", &Track::volume, 0.01, 4},
    {"pan", &Track::pan, -1, 1},
    {"ring", &Track::ring, 0.05, 4},
});

/// The entry of a table that a word names.
template <class Table>
auto& look_up(Table&& table, const Word& word, const std::string& kind) {
  std::string choices;
  for (auto& entry : table) {
    if (entry.name == word.text) return entry;
    choices += (choices.empty() ? "; there are: " : ", ") + std::string(entry.name);
  }
  word.reject("unknown " + kind + ' ' + word.quoted() + choices);
}

/// Applies pairs of a name and a number.
template <class Owner, class Table>
void read_settings(Owner& owner, const Table& table, std::span<const Word> words) {
  for (std::size_t index = 0; index < words.size(); index += 2) {
    const Setting<Owner>& setting = look_up(table, words[index], "setting");
    if (index + 1 == words.size()) words[index].reject(words[index].quoted() + " needs a number after it");
    owner.*setting.field = words[index + 1].number(setting.least, setting.most);
  }
}

/// `PITCH[>PITCH][*STRENGTH]`
Note read_note(const Word& word) {
  const std::size_t star = word.text.find('*');
  const Word pitches = word.part(0, star);
  const std::size_t arrow = pitches.text.find('>');

  Note note;
  note.tone.hertz = pitches.part(0, arrow).hertz();
  note.tone.end_hertz = arrow == std::string_view::npos ? note.tone.hertz : pitches.part(arrow + 1).hertz();
  if (star != std::string_view::npos) note.strength = word.part(star + 1).number(0.01, 2);
  return note;
}

/// `NOTE[+NOTE...]`
std::vector<Note> read_chord(Word word) {
  std::vector<Note> notes;
  while (true) {
    const std::size_t plus = word.text.find('+');
    notes.push_back(read_note(word.part(0, plus)));
    if (plus == std::string_view::npos) return notes;
    word = word.part(plus + 1);
  }
}

class Reader {
 public:
  Score read(const std::vector<Line>& lines) {
    if (lines.empty() || lines[0].size() != 2 || lines[0][0].text != "version") {
      (lines.empty() ? Word{} : lines[0][0]).reject("a score starts with the line 'version 1'");
    }
    if (const Word& version = lines[0][1]; version.text != "1") {
      version.reject("this synthesiser reads version 1, not " + version.quoted());
    }
    for (const Line& line : std::span(lines).subspan(1)) read_line(line);
    if (score_.tracks.empty()) lines.back()[0].reject("the score has no track");
    for (std::size_t index = 0; index < score_.tracks.size(); ++index) check_track(index);
    score_.seconds = progress_[0].bars * bar_seconds();
    return score_;
  }

 private:
  /// How far the reading of a track has got.
  struct Progress {
    Word name;
    int bars = 0;
    std::size_t sounding = 0;  ///< How many of its last notes a hold would lengthen.
  };

  double bar_seconds() const { return score_.beats * 60 / score_.tempo; }

  void read_line(const Line& line) {
    if (line.size() > 1 && line[1].text == "|") {
      read_bars(line);
    } else if (line[0].text == "track") {
      read_track(line);
    } else if (score_.tracks.empty() && line[0].text == "loop") {
      if (line.size() > 1) line[1].reject("'loop' goes on a line of its own");
      score_.loops = true;
    } else if (score_.tracks.empty()) {
      read_settings(score_, score_settings, line);
    } else {
      line[0].reject("expected a track, or a track's name and then '|'; settings go before the first track");
    }
  }

  void read_track(const Line& line) {
    if (line.size() < 3) line[0].reject("a track needs a name and a voice, as in 'track tune pluck'");
    for (const Track& other : score_.tracks) {
      if (other.name == line[1].text) line[1].reject("there is already a track named " + line[1].quoted());
    }
    Track track{.name = std::string(line[1].text), .voice = &look_up(voices(), line[2], "voice")};
    read_settings(track, track_settings, std::span(line).subspan(3));
    score_.tracks.push_back(std::move(track));
    progress_.push_back({.name = line[1]});
  }

  void read_bars(const Line& line) {
    Track& track = look_up(score_.tracks, line[0], "track");
    Progress& progress = progress_[&track - score_.tracks.data()];
    if (line.back().text != "|") line.back().reject("this bar needs a closing '|'");
    for (auto first = line.begin() + 2; first != line.end();) {
      const auto last = std::find_if(first, line.end(), [](const Word& word) { return word.text == "|"; });
      if (first == last) first->reject("this bar is empty; write '.' for a bar's rest");
      read_bar({first, last}, track, progress);
      first = last + 1;
    }
  }

  void read_bar(std::span<const Word> steps, Track& track, Progress& progress) const {
    const double step_seconds = bar_seconds() / static_cast<double>(steps.size());
    double start = progress.bars * bar_seconds();
    if (++progress.bars * bar_seconds() > longest_score) steps[0].reject("a score may last ten minutes at most");

    for (const Word& step : steps) {
      if (step.text == ".") {
        progress.sounding = 0;
      } else if (step.text != "-") {
        const std::vector<Note> chord = read_chord(step);
        for (const Note& note : chord) track.notes.emplace_back(note).start = start;
        progress.sounding = chord.size();
      } else if (progress.sounding == 0) {
        step.reject("there is no note before this '-' to hold");
      }
      for (Note& note : std::span(track.notes).last(progress.sounding)) note.tone.held += step_seconds;
      start += step_seconds;
    }
  }

  void check_track(std::size_t index) const {
    const Progress& track = progress_[index];
    const Progress& first = progress_[0];
    if (score_.tracks[index].notes.empty()) track.name.reject("track " + track.name.quoted() + " has no notes");
    if (track.bars != first.bars) {
      track.name.reject("track " + track.name.quoted() + " ends at bar " + std::to_string(track.bars) + ", but " +
                        first.name.quoted() + " at bar " + std::to_string(first.bars));
    }
  }

  Score score_;
  std::vector<Progress> progress_;  // One for each of the score's tracks.
};

}  // namespace

Score read_score(std::string_view text) { return Reader().read(split_into_lines(text)); }

}  // namespace qs::synth
