#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>
#include <string_view>
#include <type_traits>
#include <vector>

#include "quarterstitch/jobs/workers.hpp"

namespace qs::review {

struct Progress {
  std::string_view stage;  ///< "playing"
  std::size_t begun = 0;
  std::size_t tasks = 0;
};

/// The threads that do a review. How many there are changes no result.
struct Crew {
  jobs::Workers* helpers = nullptr;                    ///< With none, the calling thread does it all.
  std::stop_token stop{};                              ///< After a stop, results mean nothing.
  std::function<void(const Progress&)> on_progress{};  ///< Called on the calling thread only.

  void for_each(std::string_view stage, std::size_t count, const std::function<void(std::size_t)>& work) const;

  /// What `make` gives for each index below `count`.
  template <class Make>
  auto map(std::string_view stage, std::size_t count, Make make) const {
    std::vector<std::invoke_result_t<Make, std::size_t>> made(count);
    for_each(stage, count, [&](std::size_t index) { made[index] = make(index); });
    return made;
  }
};

}  // namespace qs::review
