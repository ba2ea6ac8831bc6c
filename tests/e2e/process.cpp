#include "process.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

namespace qs::test {
namespace {

std::string contents(std::FILE* file) {
  std::string text;
  std::array<char, 4096> block;
  while (true) {
    const ssize_t size = pread(fileno(file), block.data(), block.size(), static_cast<off_t>(text.size()));
    if (size <= 0) return text;
    text.append(block.data(), size);
  }
}

}  // namespace

Process::Process(std::vector<std::string> command) {
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(out_.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(err_.get()), STDERR_FILENO);
  const int error = posix_spawnp(&id_, words.front(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + command.front());
}

Process::~Process() {
  stop();
  if (has_ended()) return;
  kill(id_, SIGKILL);
  wait();
}

std::string Process::out() const { return contents(out_.get()); }
std::string Process::err() const { return contents(err_.get()); }

bool Process::has_ended() {
  int status = 0;
  if (!status_ && waitpid(id_, &status, WNOHANG) == id_) status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  return status_.has_value();
}

int Process::wait() {
  return eventually([&] { return has_ended(); }) ? *status_ : -1;
}

int Process::stop() {
  if (!has_ended()) kill(id_, SIGTERM);
  return wait();
}

}  // namespace qs::test
