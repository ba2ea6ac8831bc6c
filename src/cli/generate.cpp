#include "quarterstitch/generator/generate.hpp"

#include <fmt/core.h>

#include <limits>
#include <memory>
#include <ostream>

#include "output.hpp"
#include "progress_line.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/sharing/made_room.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::cli {
namespace {

struct GenerateArguments {
  std::string output;
  std::optional<int> seed;
  std::optional<int> difficulty;
  std::string date;
  std::string idea;
};

/// Nothing, after saying why, if the command line does not make one.
std::optional<generator::Order> order_in(const GenerateArguments& given, std::ostream& err) {
  const auto refuse = [&](const std::string& why) {
    err << fmt::format("quarterstitch: {}\n", why);
    return std::nullopt;
  };
  if (!lower_case(given.output).ends_with(".json"))
    return refuse(
        fmt::format("-o writes a room, so it takes a name that ends in .json, not {}", in_quotes(given.output)));
  if (given.date.empty() ? !given.seed || !given.difficulty : given.seed || given.difficulty)
    return refuse("generate takes either --seed and --difficulty, or --date");
  const std::optional<generator::Day> day = generator::day_in(given.date);
  if (!given.date.empty() && !day)
    return refuse(fmt::format("--date takes a day as YYYY-MM-DD, such as 2027-01-31, not {}", in_quotes(given.date)));
  generator::Order order =
      day ? generator::order_for(*day)
          : generator::Order{static_cast<std::uint32_t>(given.seed.value()), given.difficulty.value()};
  if (given.idea.empty()) return order;
  order.idea = generator::idea_named(lower_case(given.idea));
  if (order.idea) return order;
  const std::vector<std::string_view> names(generator::idea_names.begin(), generator::idea_names.end());
  return refuse(fmt::format("there is no idea {}{}", in_quotes(given.idea), suggestion_or_list(given.idea, names)));
}

generator::MadeRoom generate_with_progress(const generator::Order& order, std::ostream& err) {
  jobs::Workers helpers(std::numeric_limits<unsigned>::max(), jobs::Rank::equal);
  ProgressLine line(err);
  const auto show = [&](generator::Progress progress) {
    if (line.is_due()) line.show(fmt::format("sketch {}: {}", progress.sketch + 1, doing(progress.stage)));
  };
  return generate(order, {.helpers = &helpers, .on_progress = show}).value();
}

Exit run_generate(const GenerateArguments& given, const Context& context) {
  const std::optional<generator::Order> order = order_in(given, context.err);
  if (!order) return Exit::usage;
  const generator::MadeRoom room = generate_with_progress(*order, context.err);
  const sharing::RoomFiles files = sharing::files_of(room);
  std::error_code reported_by_the_write;
  std::filesystem::create_directories(std::filesystem::path(given.output).parent_path(), reported_by_the_write);
  if (!write_output(given.output, files.room, context.err).empty()) return Exit::failure;
  for (const auto& [what, route] : files.routes) {
    if (!write_output(formats::proof_path(given.output, what).string(), route, context.err).empty())
      return Exit::failure;
  }
  context.out << fmt::format("Wrote {} and its proofs: {}, about {}, at difficulty {}. Its proof takes {} s.\n",
                             printable(given.output), room.plan.name, name_of(room.idea), order->difficulty,
                             formats::seconds_text(replay(world::Room(room.plan), room.proof).clock));
  return Exit::success;
}

}  // namespace

Command generate_command() {
  const auto given = std::make_shared<GenerateArguments>();
  const std::vector<std::string> ideas(generator::idea_names.begin(), generator::idea_names.end());
  return {
      "generate",
      "Make a room and its proofs from a seed, or the room of a day",
      {{"-o,--output", "FILE.json", "The room to write", &given->output, true},
       {"--seed", "N", "Which room", &given->seed, false, 0, std::numeric_limits<int>::max()},
       {"--difficulty", "1..5", "How hard it is", &given->difficulty, false, generator::easiest, generator::hardest},
       {"--date", "YYYY-MM-DD", "That day's room, in place of a seed and a difficulty", &given->date},
       {"--idea", "NAME", fmt::format("What it is about: {}", joined(ideas, ", ")), &given->idea}},
      [given](const Context& context) { return run_generate(*given, context); }};
}

}  // namespace qs::cli
