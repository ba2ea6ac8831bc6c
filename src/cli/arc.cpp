#include <fmt/core.h>

#include <memory>
#include <ostream>

#include "arc_report.hpp"
#include "named_feel.hpp"
#include "outcome.hpp"
#include "output.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/render/photo.hpp"
#include "quarterstitch/render/plot.hpp"

namespace qs::cli {
namespace {

using formats::Json;

struct ArcOptions {
  std::vector<std::string> feels;
  std::string output;
  bool json = false;
};

render::Plot plot_of(const std::vector<FeelReport>& reports) {
  render::Plot plot{"Full jumps on land", "time since take-off (s)", "height (px; a tile is 40)", {}};
  int family = 0;
  for (const FeelReport& report : reports) {
    const std::vector<TierFigures>& tiers = report.media.front().tiers;
    for (const TierFigures& tier : tiers) {
      std::string label = std::filesystem::path(report.name).filename().string();
      label = label.substr(0, label.rfind(".feel.json"));
      if (tiers.size() > 1) label = fmt::format("{}, from {:.0f} px/s", label, tier.numbers.from_speed);
      plot.curves.push_back({label, family, tier.full.curve});
    }
    ++family;
  }
  return plot;
}

Exit save_plot(const render::Plot& plot, const std::string& file, const Context& context) {
  if (plot.curves.size() > render::most_curves) {
    context.err << fmt::format(
        "quarterstitch: a plot holds {} arcs, and these feels have {} tiers between them; name fewer\n",
        render::most_curves, plot.curves.size());
    return Exit::usage;
  }
  const render::PictureSize size;
  const render::Offscreen picture(size.width, size.height);
  render::Graphics graphics(picture.renderer(), context.data.assets());
  draw_plot(graphics, plot);
  return write_picture(file, picture, context.err) ? Exit::success : Exit::failure;
}

Exit run_arc(const ArcOptions& options, const Context& context) {
  if (!options.output.empty() && !is_picture_name(options.output, context.err)) return Exit::usage;

  Diagnostics diagnostics;
  std::vector<FeelReport> reports;
  for (const std::string& name : options.feels) {
    const Loaded<physics::Feel> feel = load_named_feel(name, context.data);
    append(diagnostics, feel.diagnostics);
    if (feel.value) reports.push_back(report_on(name, *feel.value));
  }
  print(context.err, diagnostics);

  if (options.json) {
    Json feels = Json::list();
    for (const FeelReport& report : reports) feels.add(report_json(report));
    context.out << write_json(Json::object().add("feels", feels).add("diagnostics", diagnostics_json(diagnostics)));
  } else {
    for (const FeelReport& report : reports) print(context.out << (&report == reports.data() ? "" : "\n"), report);
  }
  if (has_errors(diagnostics)) return Exit::failure;
  return options.output.empty() ? Exit::success : save_plot(plot_of(reports), options.output, context);
}

}  // namespace

Command arc_command() {
  const auto options = std::make_shared<ArcOptions>();
  return {
      "arc",
      "Measure each feel's jumps, and say whether they are floaty",
      {{.name = "FEEL", .help = "A shipped feel's name, or a feel file", .target = &options->feels, .required = true},
       {"-o,--output", "FILE.png", "Plot the arcs over each other", &options->output},
       {"--json", "", "Print the figures as JSON", &options->json}},
      [options](const Context& context) { return run_arc(*options, context); }};
}

}  // namespace qs::cli
