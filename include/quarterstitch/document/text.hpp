#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace qs::document {

/// Puts `text` in place of `length` bytes.
struct Splice {
  std::size_t at = 0;
  std::size_t length = 0;
  std::string text{};
};

/// A text that changes only by splices, and remembers them all.
class Text {
 public:
  explicit Text(std::string text) : text_(std::move(text)) {}

  const std::string& string() const { return text_; }

  /// Makes one step of them, unless there are none. Their places are all in the text as it is, and must not overlap;
  /// those at one place go in in the order given. What had been undone can then no longer be redone.
  void apply(std::vector<Splice> splices);

  /// False if there is no step to take.
  bool undo() { return move_step(done_, undone_); }
  bool redo() { return move_step(undone_, done_); }

  /// How many can be undone.
  std::size_t steps() const { return done_.size(); }
  bool can_redo() const { return !undone_.empty(); }

  /// Makes one step of all that came after the first `steps`.
  void merge_since(std::size_t steps);

  /// Undoes them for good. False if there were none.
  bool drop_since(std::size_t steps);

 private:
  using Step = std::vector<Splice>;  ///< What would take it back, last first.

  /// Makes the splices, last first, and gives those that would take them back.
  Step perform(const Step& step);
  bool move_step(std::vector<Step>& from, std::vector<Step>& to);

  std::string text_;
  std::vector<Step> done_;
  std::vector<Step> undone_;
};

}  // namespace qs::document
