#include <fstream>
#include <iostream>

#include "mix.hpp"
#include "wav.hpp"

namespace {

std::string read_text(const std::string& path) {
  constexpr std::size_t largest_score = 1 << 20;
  std::ifstream file(path, std::ios::binary);
  std::string text(largest_score + 1, '\0');
  file.read(text.data(), static_cast<std::streamsize>(text.size()));
  if (!file.is_open() || file.bad()) throw std::runtime_error("cannot read this file");
  text.resize(file.gcount());
  if (text.size() > largest_score) throw std::runtime_error("a score may be 1 MiB at most");
  return text;
}

int report(const std::string& place, const std::string& cause) {
  std::cerr << place << ": error: " << cause << '\n';
  return 1;
}

}  // namespace

int main(int argc, char** argv) {
  using namespace qs::synth;
  if (argc != 3 || !std::string_view(argv[2]).ends_with(".wav")) {
    std::cerr << "Usage: synth SCORE OUTPUT.wav\n";
    return 2;
  }
  const std::string score = argv[1];
  const std::string output = argv[2];
  try {
    const std::string wav = to_wav(render(read_score(read_text(score))));
    std::ofstream file(output, std::ios::binary);
    return file << wav << std::flush ? 0 : report(output, "cannot write this file");
  } catch (const ScoreError& error) {
    return report(score + ':' + std::to_string(error.line) + ':' + std::to_string(error.column), error.what());
  } catch (const std::runtime_error& error) {
    return report(score, error.what());
  }
}
