#include "support/process.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <system_error>

#include "quarterstitch/platform/files.hpp"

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

struct Process::Child {
  platform::File out{std::tmpfile()};
  platform::File err{std::tmpfile()};
  pid_t id = 0;
};

Process::Process(Words command, const Words& settings, const std::filesystem::path& folder)
    : child_(std::make_unique<Child>()) {
  if (!settings.empty()) {
    command.insert(command.begin(), settings.begin(), settings.end());
    command.insert(command.begin(), "env");
  }
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(child_->out.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(child_->err.get()), STDERR_FILENO);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  const int error = posix_spawnp(&child_->id, words.front(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + command.front());
}

Process::~Process() {
  stop();
  if (has_ended()) return;
  crash();
  wait();
}

std::string Process::out() const { return contents(child_->out.get()); }
std::string Process::err() const { return contents(child_->err.get()); }

bool Process::has_ended() {
  int status = 0;
  if (!status_ && waitpid(child_->id, &status, WNOHANG) == child_->id)
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  return status_.has_value();
}

int Process::stop() {
  if (!has_ended()) kill(child_->id, SIGTERM);
  return wait();
}

void Process::crash() const { kill(child_->id, SIGKILL); }

}  // namespace qs::test
