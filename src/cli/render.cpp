#include <fmt/core.h>

#include <cmath>
#include <memory>
#include <ostream>

#include "output.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/room_loading.hpp"
#include "quarterstitch/render/photo.hpp"

namespace qs::cli {
namespace {

using physics::Ticks;
using render::PictureSize;

constexpr int shortest_side = 64;  // pixels
constexpr int longest_side = 8192;
constexpr int most_frames = 48;
constexpr double latest_moment = physics::to_seconds(world::max_route_duration);

struct RenderOptions {
  std::string room;
  std::string output;
  std::string route;
  std::optional<double> at;
  std::string size;
  std::string strip;
  bool no_hud = false;
};

/// The numbers between the separators; none at all if any is not a number.
std::vector<double> numbers_in(std::string_view text, char separator) {
  std::vector<double> numbers;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    const std::optional<double> number = parse_number(text.substr(start, end - start));
    if (!number) return {};
    numbers.push_back(*number);
    start = end + 1;
  }
  return numbers;
}

bool is_whole_within(double number, int low, int high) {
  return number >= low && number <= high && number == std::floor(number);
}

std::optional<PictureSize> parse_size(const std::string& text) {
  const std::vector<double> sides = numbers_in(lower_case(text), 'x');
  const auto fits = [](double side) { return is_whole_within(side, shortest_side, longest_side); };
  if (sides.size() != 2 || !fits(sides[0]) || !fits(sides[1])) return std::nullopt;
  return PictureSize{static_cast<int>(sides[0]), static_cast<int>(sides[1])};
}

/// Evenly spaced moments, both ends included; none if the text is wrong.
std::vector<Ticks> parse_strip(const std::string& text) {
  const std::vector<double> numbers = numbers_in(text, ':');
  if (numbers.size() != 3) return {};
  const double from = numbers[0];
  const double to = numbers[1];
  if (from < 0 || to <= from || to > latest_moment || !is_whole_within(numbers[2], 2, most_frames)) return {};
  std::vector<Ticks> moments(static_cast<std::size_t>(numbers[2]));
  for (std::size_t index = 0; index < moments.size(); ++index) {
    moments[index] = physics::to_ticks(std::lerp(from, to, static_cast<double>(index) / (numbers[2] - 1)));
  }
  return moments;
}

/// What is wrong with the command line, or nothing.
std::string complaint_about(const RenderOptions& options) {
  if (!options.size.empty() && !parse_size(options.size)) {
    return fmt::format(
        "--size takes WIDTHxHEIGHT, each a whole number of pixels from {} to {}, such as 1920x1080, not {}",
        shortest_side, longest_side, in_quotes(options.size));
  }
  if (!options.strip.empty() && parse_strip(options.strip).empty()) {
    return fmt::format(
        "--strip takes FROM:TO:FRAMES, two rising times from 0 to {} s and 2 to {} frames, such as 0.5:1.2:8, not {}",
        number_text(latest_moment), most_frames, in_quotes(options.strip));
  }
  return "";
}

Exit draw(const RenderOptions& options, const world::Room& room, const std::vector<formats::Flaw>& flaws,
          const std::optional<world::Route>& route, const Context& context) {
  const bool is_whole_room = !options.at && options.strip.empty();
  const PictureSize size =
      parse_size(options.size).value_or(is_whole_room ? render::natural_size(room) : PictureSize{});
  const PictureSize least = render::smallest_size(room);
  if (is_whole_room && (size.width < least.width || size.height < least.height)) {
    context.err << fmt::format("quarterstitch: to show the whole room, --size must be at least {}x{}\n", least.width,
                               least.height);
    return Exit::usage;
  }

  const render::PhotoSettings settings{
      .assets = context.data.assets(), .size = size, .hud = !options.no_hud, .flaws = flaws};
  const auto photograph = [&] {
    if (is_whole_room) return photograph_room(room, route, settings);
    const world::Route keys = route.value_or(world::Route{});
    if (options.at) return photograph_moment(room, keys, physics::to_ticks(*options.at), settings);
    return photograph_strip(room, keys, parse_strip(options.strip), settings);
  };
  return write_picture(options.output, photograph(), context.err) ? Exit::success : Exit::failure;
}

Exit run_render(const RenderOptions& options, const Context& context) {
  if (const std::string complaint = complaint_about(options); !complaint.empty()) {
    context.err << fmt::format("quarterstitch: {}\n", complaint);
    return Exit::usage;
  }
  if (!is_picture_name(options.output, context.err)) return Exit::usage;
  const formats::LoadedRoom plan = game::load_to_show(options.room, context.data);
  const auto route = options.route.empty() ? Loaded<world::Route>{} : formats::load_route(options.route);
  print(context.err, plan.diagnostics);
  print(context.err, route.diagnostics);
  const std::shared_ptr<const world::Room> room = game::room_to_show(plan);
  if (!room || has_errors(route.diagnostics)) return Exit::failure;
  const Exit status =
      draw(options, *room, plan.draft ? plan.flaws : std::vector<formats::Flaw>{}, route.value, context);
  return plan.draft && status == Exit::success ? Exit::failure : status;
}

}  // namespace

Command render_command() {
  const auto options = std::make_shared<RenderOptions>();
  return {"render",
          "Draw a room to a PNG file, without a window",
          {{.name = "ROOM", .help = "A room file", .target = &options->room, .required = true},
           {"-o,--output", "FILE.png", "The picture to write", &options->output, true},
           {"--route", "FILE", "Draw its path: a knot is a jump, an arrow a turn, a cross an unravel", &options->route},
           {.name = "--at",
            .value_name = "SECONDS",
            .help = "Show that moment of play instead, as the window would",
            .target = &options->at,
            .max = latest_moment},
           {.name = "--strip",
            .value_name = "FROM:TO:FRAMES",
            .help = "Show a film strip of the runner instead, between two times in seconds",
            .target = &options->strip,
            .excludes = "--at"},
           {"--size", "WxH", "In pixels (default: 1280x720, or more to show a large room whole)", &options->size},
           {"--no-hud", "", "Leave out the dial, the count and the clock", &options->no_hud}},
          [options](const Context& context) { return run_render(*options, context); }};
}

}  // namespace qs::cli
