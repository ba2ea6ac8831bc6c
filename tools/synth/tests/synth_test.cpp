#include <gtest/gtest.h>

#include <complex>

#include "mix.hpp"
#include "wav.hpp"

namespace qs::synth {
namespace {

Score one_track(const std::string& bars, const std::string& voice = "pluck") {
  return read_score("version 1\ntrack a " + voice + "\na " + bars);
}

std::string mistake_in(const std::string& text) {
  try {
    read_score(text);
  } catch (const ScoreError& error) {
    return std::to_string(error.line) + ':' + std::to_string(error.column) + ": " + error.what();
  }
  return "none";
}

double strength_at(const Signal& signal, double hertz) {
  std::complex<double> sum;
  for (std::size_t index = 0; index < signal.size(); ++index) {
    sum += signal[index] * std::polar(1.0, 2 * pi * hertz * to_seconds(index));
  }
  return std::abs(sum);
}

TEST(Score, StepsShareTheirBarEvenlyAndHoldsCrossBarLines) {
  const std::vector<Note> notes = one_track("| C4 . D4 E4 |\na | - F4 |").tracks[0].notes;  // Two seconds a bar.
  ASSERT_EQ(notes.size(), 4U);
  EXPECT_DOUBLE_EQ(notes[1].start, 1);
  EXPECT_DOUBLE_EQ(notes[2].tone.held, 1.5);
  EXPECT_DOUBLE_EQ(notes[3].start, 3);
}

TEST(Score, ReadsChordsSlidesStrengthsAndAccidentals) {
  const std::vector<Note> notes = one_track("|A4>A5*0.5+A#4+Bb4 -| # A comment.").tracks[0].notes;
  ASSERT_EQ(notes.size(), 3U);
  EXPECT_DOUBLE_EQ(notes[0].tone.hertz, 440);
  EXPECT_DOUBLE_EQ(notes[0].tone.end_hertz, 880);
  EXPECT_DOUBLE_EQ(notes[0].strength, 0.5);
  EXPECT_NEAR(notes[1].tone.hertz, 466.16, 0.01);
  EXPECT_DOUBLE_EQ(notes[2].tone.hertz, notes[1].tone.hertz);
  EXPECT_DOUBLE_EQ(notes[2].tone.held, 2);
}

TEST(Score, ReadsTempoAndBeatsFromAFileSavedOnWindows) {
  const Score score = read_score("\xEF\xBB\xBFversion 1\r\ntempo 60\r\nbeats 3\r\ntrack a felt\r\na | . | C3 |\r\n");
  EXPECT_DOUBLE_EQ(score.tracks[0].notes[0].start, 3);
}

TEST(Score, EachMistakeIsLocatedAndExplained) {
  const std::string head = "version 1\ntrack a pluck\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "1:1: a score starts with"},
      {"version 2", "1:9: this synthesiser reads version 1"},
      {"version 1", "1:1: the score has no track"},
      {"version 1\ntempo 0", "2:7: expected a number from 20 to 1000"},
      {"version 1\ntempo 90bpm", "2:7: expected a number"},
      {"version 1\ntempo", "2:1: 'tempo' needs a number"},
      {"version 1\nspeed 3", "2:1: unknown setting 'speed'; there are: tempo"},
      {"version 1\ntrack a tuba", "2:9: unknown voice 'tuba'; there are: pluck"},
      {"version 1\ntrack a", "2:1: a track needs a name and a voice"},
      {"version 1\ntempo 20 beats 16\ntrack a felt\na |.|.|.|.|.|.|.|.|.|.|.|.|.|", "4:28: a score may last ten"},
      {"version 1\nloop 2", "2:6: 'loop' goes on a line of its own"},
      {head + "tempo 90", "3:1: expected a track"},
      {head + "track a felt", "3:7: there is already a track"},
      {head + "b | C4 |", "3:1: unknown track 'b'"},
      {head + "a | C4+H4 |", "3:8: expected a note"},
      {head + "a | C4> |", "3:8: expected a note"},
      {head + "a | C4*9 |", "3:8: expected a number"},
      {head + "a | . - |", "3:7: there is no note before"},
      {head + "a | C4", "3:5: this bar needs a closing"},
      {head + "a | |", "3:5: this bar is empty"},
      {head + "a | . |", "2:7: track 'a' has no notes"},
      {head + "track b felt\na | C4 |\nb | C4 | . |", "3:7: track 'b' ends at bar 2, but 'a' at bar 1"},
  };
  for (const auto& [text, expected] : cases) EXPECT_EQ(mistake_in(text).substr(0, expected.size()), expected);
}

TEST(Render, MelodicVoicesAreInTune) {
  for (const char* voice : {"pluck", "music_box"}) {
    const Signal left = render(one_track("| A4 |", voice))[0];
    EXPECT_GT(strength_at(left, 440), 3 * strength_at(left, 437)) << voice;
    EXPECT_GT(strength_at(left, 440), 3 * strength_at(left, 443)) << voice;
  }
}

TEST(Render, EveryVoiceReachesTheScoresLoudnessTheSameWayEachTime) {
  for (const Voice& voice : voices()) {
    const Score score = one_track("| C3>C4 . . . |", std::string(voice.name));
    EXPECT_NEAR(loudness(render(score)), score.loudness, 0.01) << voice.name;
    EXPECT_TRUE(render(score) == render(score)) << voice.name;
  }
}

TEST(Render, ATrackPannedLeftIsSilentOnTheRight) {
  const Stereo sound = render(one_track("| C3 |", "felt pan -1"));
  EXPECT_GT(peak(sound), 0);
  EXPECT_EQ(peak({sound[1], sound[1]}), 0);
}

TEST(Render, ALoopLastsItsBarsAndItsTailRingsOverItsStart) {
  const std::string tracks = "track a music_box\na | . . . A4 |";  // Two seconds, with the note at 1.5.
  const Signal once = render(read_score("version 1\n" + tracks))[0];
  const Stereo loop = render(read_score("version 1\nloop\nloudness -30\n" + tracks));
  const std::size_t seam = to_samples(2);
  ASSERT_EQ(loop[0].size(), seam);
  EXPECT_NEAR(average_loudness(loop), -30, 0.01);
  const double gain = peak(loop) / peak({once, once});
  for (std::size_t index = seam - 100; index < seam + 100; ++index) {
    EXPECT_NEAR(loop[0][index % seam], gain * once[index], 0.005);
  }
}

TEST(Render, RefusesToClip) {
  EXPECT_THROW(render(read_score("version 1\nloudness -6\ntrack a felt\na | C3 |")), std::runtime_error);
}

TEST(Loudness, OfASteadyHalfScaleIsMinusSixDecibels) {
  const Signal steady(sample_rate, 0.5);
  EXPECT_NEAR(loudness({steady, steady}), -6.02, 0.01);
}

TEST(Wav, HasItsHeaderAndThenInterleavedLittleEndianSamples) {
  const std::string wav = to_wav({Signal{1}, Signal{-1}});
  EXPECT_EQ(wav.substr(0, 16), std::string("RIFF\x28\0\0\0WAVEfmt ", 16));
  EXPECT_EQ(wav.substr(44), "\xFF\x7F\x01\x80");
}

}  // namespace
}  // namespace qs::synth
