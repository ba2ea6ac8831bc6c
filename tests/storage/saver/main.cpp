// Plays the part of a game that does nothing but save, for tests to kill or to race against each other.
//
// Usage: saver FOLDER music|effects CLEARS    It prints a mark after each save, and any message as an error.

#include <iostream>
#include <string>
#include <vector>

#include "quarterstitch/storage/store.hpp"

int main(int argc, char* argv[]) {
  const std::vector<std::string> words(argv, argv + argc);
  qs::storage::Store store(words.at(1));
  const std::string& name = words.at(2);
  int& volume = name == "music" ? store.settings().music_volume : store.settings().effects_volume;
  for (int clears = 1; clears <= std::stoi(words.at(3)); ++clears) {
    const std::string total = std::to_string(++store.progress().totals.clears);
    store.progress().rooms[name + total].stars.cleared = true;
    store.settings().doll = total;
    volume = clears % 100;
    store.save();
    store.wait_until_saved();
    for (const std::string& message : store.take_messages()) std::cerr << message << '\n';
    std::cout << '+' << std::flush;
  }
}
