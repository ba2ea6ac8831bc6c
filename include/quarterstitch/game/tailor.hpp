#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>

#include "quarterstitch/generator/generate.hpp"
#include "quarterstitch/jobs/job.hpp"

namespace qs::game {

using Generator =
    std::function<std::optional<generator::MadeRoom>(const generator::Order&, const generator::Workshop&)>;

/// A room that is being generated. Copies share it, and dropping the last cancels it.
class Commission {
 public:
  bool is_done() const { return job_.is_done(); }

  /// It must be done.
  const generator::MadeRoom& room() const { return job_.wait().value(); }

  /// How many stages it has begun, and the last of them.
  int stages_begun() const { return news_->stages_begun; }
  generator::Stage stage() const { return news_->stage; }

 private:
  friend class Tailor;

  struct News {
    std::atomic<int> stages_begun = 0;
    std::atomic<generator::Stage> stage = generator::Stage::touring;
  };

  std::shared_ptr<News> news_ = std::make_shared<News>();
  jobs::Job<std::optional<generator::MadeRoom>> job_;
};

/// Generates rooms one after another, on threads that give way to the game's.
class Tailor {
 public:
  /// While the player waits, it takes every core. During play, it takes one.
  enum class Haste : std::uint8_t { awaited, in_the_background };

  explicit Tailor(Generator generator) : generator_(std::move(generator)) {}

  Commission order(const generator::Order& order, Haste haste);

 private:
  Generator generator_;
  jobs::Workers helpers_{std::numeric_limits<unsigned>::max(), jobs::Rank::patient};
  jobs::Workers cutter_{1, jobs::Rank::patient};  ///< Last, since its work uses the others.
};

}  // namespace qs::game
