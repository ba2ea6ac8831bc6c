#include "quarterstitch/jobs/for_each.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#include "quarterstitch/jobs/job.hpp"

namespace qs::jobs {

void for_each_index(Workers& workers, std::size_t count, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&]() -> std::exception_ptr {
    try {
      for (std::size_t index = next++; index < count; index = next++) work(index);
    } catch (...) {
      next = count;
      return std::current_exception();
    }
    return nullptr;
  };
  std::vector<Job<std::exception_ptr>> helpers(std::min<std::size_t>(count, std::thread::hardware_concurrency()));
  for (auto& helper : helpers) helper = Job<std::exception_ptr>::start(workers, take_turns);
  std::exception_ptr failure = take_turns();
  for (const auto& helper : helpers) {
    if (helper.get()) failure = helper.get();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace qs::jobs
