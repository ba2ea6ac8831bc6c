#include <fmt/core.h>

#include <memory>
#include <ostream>
#include <set>

#include "happenings.hpp"
#include "outcome.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/feel_file.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/room_loading.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::cli {
namespace {

namespace fs = std::filesystem;
using formats::Json;

struct CheckOptions {
  std::vector<std::string> paths;
  bool json = false;
};

bool is_asset(const fs::path& path) { return formats::is_theme_file(path) || formats::is_music_file(path); }

std::string failure_text(const world::Room& room, const world::Route& proof, const world::State& end) {
  if (is_cleared(end))
    return room.thimble() ? "the proof clears the room without the thimble"
                          : "this is a thimble's proof, but the room has no thimble";
  const std::optional<Happening> unravel = first_unravel_in(room, proof, end);
  return unravel
             ? fmt::format("the proof leaves the room {}; {}", outcome_text(room, end), first_unravel_text(*unravel))
             : fmt::format("the proof leaves the room {}", outcome_text(room, end));
}

class Checker {
 public:
  Checker(const Context& context, bool json) : context_(context), json_(json) {}

  void check(const fs::path& path) {
    std::error_code error;
    if (fs::is_directory(path, error)) return check_folder(path);
    if (!is_first_visit(path)) return;
    if (formats::is_campaign_file(path)) return check_campaign(path);
    if (formats::is_feel_file(path)) return report(formats::load_feel(path, context_.data).diagnostics);
    if (is_asset(path)) return report(game::check_asset(path, context_.data));
    if (formats::is_route_file(path)) return report(formats::load_route(path).diagnostics);
    check_room(path);
  }

  Exit finish() {
    const int errors = count(found_, Severity::error);
    const int warnings = count(found_, Severity::warning);
    if (json_) {
      context_.out << write_json(Json::object()
                                     .add("ok", Json::of_bool(errors == 0))
                                     .add("errors", Json::of_number(errors))
                                     .add("warnings", Json::of_number(warnings))
                                     .add("rooms", rooms_)
                                     .add("diagnostics", diagnostics_json(found_)));
    } else {
      context_.out << counted(std::ssize(rooms_.children), "{} room checked: {}, {}\n", "{} rooms checked: {}, {}\n",
                              counted(errors, "{} error", "{} errors"), counted(warnings, "{} warning", "{} warnings"));
    }
    return errors == 0 ? Exit::success : Exit::failure;
  }

 private:
  bool is_first_visit(const fs::path& path) {
    std::error_code error;
    const fs::path full = fs::absolute(path, error).lexically_normal();
    return visited_.insert(full).second;
  }

  void check_folder(const fs::path& folder) {
    auto files = formats::scan_files(folder);
    report(files.diagnostics);
    if (!files.value) return;
    std::erase_if(*files.value, [](const fs::path& file) {
      return !formats::is_room_file(file) && !formats::is_feel_file(file) && !formats::is_campaign_file(file) &&
             !is_asset(file);
    });
    if (files.value->empty()) report({file_error(folder.string(), "this folder has no rooms (*.json)")});
    for (const fs::path& file : *files.value) check(file);
  }

  void check_campaign(const fs::path& path) {
    const Loaded<formats::Campaign> campaign = formats::read_campaign(formats::Source::open(path));
    report(campaign.diagnostics);
    if (!campaign.value) return;
    for (const formats::Chapter& chapter : campaign.value->chapters) {
      if (formats::is_music_file(chapter.music)) check(chapter.music);
    }
    for (const fs::path& room : campaign.value->every_room()) {
      if (is_first_visit(room)) check_room(room);
    }
  }

  /// Nothing, and no fault, if the room has no such proof.
  Loaded<world::Route> read_proof(const fs::path& proof) {
    std::error_code error;
    if (!fs::exists(fs::symlink_status(proof, error))) return {};
    Loaded<world::Route> route = formats::load_route(proof);
    report(route.diagnostics);
    return route;
  }

  void check_room(const fs::path& path) {
    const int errors_before = errors_met_;
    const formats::LoadedRoom plan = game::load_to_show(path, context_.data, formats::Purpose::judge);
    report(plan.diagnostics);
    const fs::path proof = formats::proof_path(path, finder_);
    const fs::path thimble_proof = formats::proof_path(path, finder_, formats::ProofOf::thimble);
    const Loaded<world::Route> route = read_proof(proof);
    const Loaded<world::Route> thimble_route = read_proof(thimble_proof);

    std::string verdict = errors_met_ == errors_before ? "ok, no proof" : "faulty";
    Json outcome;
    Json thimble_outcome;
    if (plan.value && route.value) {
      const world::Room room(*plan.value);
      const world::State end = replay(room, *route.value);
      outcome = outcome_json(room, end);
      if (!is_cleared(end)) report({file_error(proof.string(), failure_text(room, *route.value, end))});
      if (is_cleared(end) && !is_within_par(room.plan(), end.clock)) warn_of_par(plan, end.clock);
      if (!has_errors(thimble_route.diagnostics))
        verdict = is_cleared(end) ? fmt::format("ok, proof {}", outcome_text(room, end)) : "its proof fails";
    }
    if (plan.value && thimble_route.value) {
      const world::Room room(*plan.value);
      const world::State end = replay(room, *thimble_route.value);
      thimble_outcome = outcome_json(room, end);
      const bool was_ok = errors_met_ == errors_before;
      if (!keeps_thimble(end))
        report({file_error(thimble_proof.string(), failure_text(room, *thimble_route.value, end))});
      if (was_ok)
        verdict =
            keeps_thimble(end) ? fmt::format("{}; its thimble's proof holds", verdict) : "its thimble's proof fails";
    }
    const std::string name = printable(path.string());
    rooms_.add(Json::object()
                   .add("file", Json::of_string(name))
                   .add("ok", Json::of_bool(errors_met_ == errors_before))
                   .add("proof", outcome)
                   .add("thimble_proof", thimble_outcome));
    if (!json_) context_.out << name << ": " << verdict << '\n';
  }

  void warn_of_par(const formats::LoadedRoom& room, physics::Ticks time) {
    Diagnostic warning = room.at_par;
    warning.message = fmt::format("the proof misses par: it takes {} s, and par is {} s", formats::seconds_text(time),
                                  number_text(*room.value->par));
    report({warning});
  }

  /// A feel that several rooms share has its mistakes told once.
  void report(const Diagnostics& diagnostics) {
    errors_met_ += count(diagnostics, Severity::error);
    for (const Diagnostic& diagnostic : diagnostics) {
      if (!told_.insert(headline(diagnostic)).second) continue;
      print(context_.err, diagnostic);
      found_.push_back(diagnostic);
    }
  }

  const Context& context_;
  bool json_;
  formats::FileFinder finder_;
  std::set<fs::path> visited_;
  std::set<std::string> told_;
  Diagnostics found_;
  int errors_met_ = 0;  ///< Those that are told only once, each time.
  Json rooms_ = Json::list();
};

Exit run_check(const CheckOptions& options, const Context& context) {
  Checker checker(context, options.json);
  for (const std::string& path : options.paths) checker.check(path);
  return checker.finish();
}

}  // namespace

Command check_command() {
  const auto options = std::make_shared<CheckOptions>();
  return {"check",
          "Report mistakes in rooms and folders, and replay each proof",
          {{.name = "PATH",
            .help = "Rooms, folders, packs, feels, themes, music or routes",
            .target = &options->paths,
            .required = true},
           {.name = "--json", .help = "Print the results as JSON", .target = &options->json}},
          [options](const Context& context) { return run_check(*options, context); }};
}

}  // namespace qs::cli
