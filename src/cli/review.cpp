#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <ostream>
#include <utility>

#include "named_feel.hpp"
#include "outcome.hpp"
#include "output.hpp"
#include "progress_line.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "review_picture.hpp"
#include "review_report.hpp"
#include "room_lists.hpp"

namespace qs::cli {

namespace {

using formats::Json;

struct ReviewOptions {
  std::vector<std::string> paths;
  std::string output;
  std::string feel;
  std::string hands{review::average_hands.name};
  std::optional<int> attempts;
  std::optional<int> seed;
  bool json = false;
};

std::vector<std::string_view> names_of_hands() {
  std::vector<std::string_view> names(review::all_hands.size());
  std::ranges::transform(review::all_hands, names.begin(), &review::Hands::name);
  return names;
}

class Reviewer {
 public:
  Reviewer(const ReviewOptions& options, const review::Hands& hands, const Context& context)
      : options_(options), context_(context) {
    settings_ = {hands, options.attempts.value_or(settings_.attempts),
                 static_cast<std::uint32_t>(options.seed.value_or(0))};
  }

  Exit run() {
    const auto feel = options_.feel.empty() ? Loaded<physics::Feel>{} : load_named_feel(options_.feel, context_.data);
    diagnostics_ = feel.diagnostics;
    feel_ = feel.value;
    const auto chapters =
        has_errors(diagnostics_) ? std::vector<formats::Chapter>{} : chapters_at(options_.paths, diagnostics_);
    print(context_.err, diagnostics_);
    for (const formats::Chapter& chapter : chapters) room_count_ += chapter.rooms.size();
    for (const formats::Chapter& chapter : chapters) {
      for (const std::filesystem::path& file : chapter.rooms) take(file, chapter.title);
    }
    if (options_.json) print_json();
    const bool is_drawn =
        options_.output.empty() ||
        (!reports_.empty() && write_review_picture(options_.output, reports_, settings_.hands, context_));
    const bool are_beaten =
        std::ranges::none_of(reports_, [](const RoomReport& each) { return each.review.rating.ways.empty(); });
    return is_drawn && are_beaten && !has_errors(diagnostics_) ? Exit::success : Exit::failure;
  }

 private:
  void take(const std::filesystem::path& file, const std::string& chapter) {
    ++room_number_;
    const formats::LoadedRoom loaded = formats::load_room(file, context_.data);
    const std::filesystem::path proof_file = formats::proof_path(file);
    std::error_code error;
    const auto proof =
        std::filesystem::exists(proof_file, error) ? formats::load_route(proof_file) : Loaded<world::Route>{};
    for (const Diagnostics& found : {loaded.diagnostics, proof.diagnostics}) {
      print(context_.err, found);
      append(diagnostics_, found);
    }
    if (!loaded.value && !loaded.walled_off) return;
    settings_.proof = proof.value;
    RoomReport& report = reports_.emplace_back(report_on(loaded.value ? *loaded.value : *loaded.walled_off));
    report.file = printable(file.string());
    report.chapter = chapter;
    if (!options_.json)
      context_.out << (reports_.size() > 1 ? "\n" : "") << review_text(report, settings_.hands) << std::flush;
  }

  RoomReport report_on(world::Plan plan) {
    ProgressLine line(context_.err);
    const auto show = [&](const review::Progress& progress) {
      if (line.is_due())
        line.show(fmt::format("room {} of {}: {}, {} of {}", room_number_, room_count_, progress.stage, progress.begun,
                              progress.tasks));
    };
    const review::Crew crew{.helpers = &helpers_, .on_progress = show};
    RoomReport report;
    if (feel_) {
      const world::Room own(plan);
      report.own_feel = {rate(solver::Seeker(own), settings_, crew), printable(options_.feel)};
      plan.feel = *feel_;
    }
    report.room = std::make_unique<const world::Room>(std::move(plan));
    report.review = review_room(*report.room, settings_, crew);
    return report;
  }

  void print_json() const {
    Json rooms = Json::list();
    for (const RoomReport& report : reports_) rooms.add(review_json(report));
    context_.out << write_json(Json::object()
                                   .add("hands", Json::of_string(settings_.hands.name))
                                   .add("attempts", Json::of_number(settings_.attempts))
                                   .add("seed", Json::of_number(settings_.seed))
                                   .add("rooms", rooms)
                                   .add("diagnostics", diagnostics_json(diagnostics_)));
  }

  const ReviewOptions& options_;
  const Context& context_;
  review::Settings settings_;
  std::optional<physics::Feel> feel_;
  jobs::Workers helpers_{std::numeric_limits<unsigned>::max(), jobs::Rank::equal};
  std::size_t room_count_ = 0;
  std::size_t room_number_ = 0;
  std::vector<RoomReport> reports_;
  Diagnostics diagnostics_;
};

Exit run_review(const ReviewOptions& options, const Context& context) {
  if (!options.output.empty() && !is_picture_name(options.output, context.err)) return Exit::usage;
  for (const review::Hands& hands : review::all_hands) {
    if (is_same_word(hands.name, options.hands)) return Reviewer(options, hands, context).run();
  }
  context.err << fmt::format("quarterstitch: --hands takes {}, not {}\n", listed(names_of_hands()),
                             in_quotes(options.hands));
  return Exit::usage;
}

}  // namespace

Command review_command() {
  const auto options = std::make_shared<ReviewOptions>();
  return {
      "review",
      "Say how hard each room is for a model player, and which of its parts matter",
      {{.name = "PATH", .help = "Rooms and folders", .target = &options->paths, .required = true},
       {"-o,--output", "FILE.png", "Draw one room's attempts, or the difficulty curve of several", &options->output},
       {"--feel", "FILE", "Play with that feel, and set the room's own beside it", &options->feel},
       {"--hands", "NAME", fmt::format("{} (default: {})", listed(names_of_hands()), options->hands), &options->hands},
       {.name = "--attempts",
        .value_name = "N",
        .help = fmt::format("How many are counted (default: {})", review::Settings{}.attempts),
        .target = &options->attempts,
        .min = 1,
        .max = review::most_attempts},
       {.name = "--seed",
        .value_name = "N",
        .help = "Draw other timing errors (default: 0)",
        .target = &options->seed,
        .max = review::last_seed},
       {"--json", "", "Print the findings as JSON", &options->json}},
      [options](const Context& context) { return run_review(*options, context); }};
}

}  // namespace qs::cli
