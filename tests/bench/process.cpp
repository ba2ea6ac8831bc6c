#include "process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <stdexcept>
#include <system_error>
#include <utility>

namespace qs::bench {
namespace {

std::vector<char*> null_ended(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

Process::Process(Words command, Words environment) : name_(command.front()) {
  if (const char* const path = std::getenv("PATH")) environment.push_back(std::string("PATH=") + path);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
  const int error =
      posix_spawnp(&id_, name_.c_str(), &files, nullptr, null_ended(command).data(), null_ended(environment).data());
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + name_);
}

Process::~Process() {
  if (id_ == 0) return;
  kill(id_, SIGTERM);
  waitpid(id_, nullptr, 0);
}

void Process::finish() {
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  if (status != 0) throw std::runtime_error(name_ + " failed");
}

void Process::expect_running() {
  if (id_ != 0 && waitpid(id_, nullptr, WNOHANG) == 0) return;
  id_ = 0;
  throw std::runtime_error(name_ + " ended early");
}

double Process::cpu_seconds() const {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &used) != 0) {
    throw std::runtime_error("cannot read the CPU time of " + name_);
  }
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

double Process::peak_mebibytes() const {
  std::ifstream status("/proc/" + std::to_string(id_) + "/status");
  for (std::string word; status >> word;) {
    if (double kibibytes = 0; word == "VmHWM:" && status >> kibibytes) return kibibytes / 1024;
  }
  throw std::runtime_error("cannot read the peak memory of " + name_);
}

}  // namespace qs::bench
