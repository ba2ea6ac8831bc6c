#include "solve_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ostream>
#include <vector>

#include "outcome.hpp"
#include "output.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/world/replay.hpp"
#include "searching.hpp"

namespace qs::cli {

namespace {

using formats::Json;

enum class Proof : std::uint8_t { kept, made, mended, none, needless };

struct Proving {
  Proof proof = Proof::none;
  std::string message;
  std::optional<world::Ticks> time{};
  std::optional<double> par{};
};

/// As in the campaign: half as long again as the proof, in whole seconds.
double suggested_par(world::Ticks time) { return std::ceil(1.5 * physics::to_seconds(time)); }

std::string with_par(const Proving& proving) {
  if (!proving.time) return proving.message;
  const double par = suggested_par(*proving.time);
  if (!proving.par) return fmt::format("{}; suggested par {}", proving.message, par);
  if (*proving.par == par) return fmt::format("{}; suggested par {}, as it has", proving.message, par);
  return fmt::format("{}; suggested par {}, where it has {}", proving.message, par, number_text(*proving.par));
}

Json proving_json(const std::filesystem::path& file, const Proving& proving, const solver::Options& search) {
  constexpr auto names = std::to_array<std::string_view>({"kept", "made", "mended", "none", "needless"});
  return Json::object()
      .add("file", Json::of_string(printable(file.string())))
      .add("solved", Json::of_bool(proving.proof != Proof::none))
      .add("proof", Json::of_string(names[static_cast<std::size_t>(proving.proof)]))
      .add("time", proving.time ? Json::of_number(physics::to_seconds(*proving.time)) : Json{})
      .add("par", proving.par ? Json::of_number(*proving.par) : Json{})
      .add("suggested_par", proving.time && !search.thimble ? Json::of_number(suggested_par(*proving.time)) : Json{})
      .add("message", Json::of_string(proving.message));
}

Proving prove(const std::filesystem::path& file, const solver::Options& search, const Context& context,
              Diagnostics& diagnostics) {
  const formats::LoadedRoom plan = formats::load_room(file, context.data);
  print(context.err, plan.diagnostics);
  append(diagnostics, plan.diagnostics);
  if (!plan.value) return {.message = "faulty"};

  const world::Room room(*plan.value);
  if (search.thimble && !room.thimble()) return {Proof::needless, "it has no thimble"};
  const std::filesystem::path proof = formats::proof_path(file, proof_sought(search));
  if (const std::optional<world::Route> old = formats::load_route(proof).value) {
    const world::State end = replay(room, *old);
    if (meets_goal(search, end))
      return {Proof::kept, fmt::format("its proof holds, in {:.1f} s", physics::to_seconds(end.clock)), end.clock,
              room.plan().par};
  }
  std::error_code error;
  const bool is_broken = std::filesystem::exists(proof, error);
  const solver::Result result = search_showing_progress(room, search, context.err);
  const std::string verdict = verdict_text(search, room, result);
  if (!result.solution) return {.message = fmt::format("no proof: {}", verdict), .par = room.plan().par};

  const Diagnostics faults = write_output(proof.string(), formats::write_route(result.solution->route), context.err);
  append(diagnostics, faults);
  if (!faults.empty())
    return {.message = fmt::format("{}, but its proof cannot be written", verdict), .par = room.plan().par};
  return {is_broken ? Proof::mended : Proof::made,
          is_broken ? fmt::format("mended its proof: {}", verdict) : fmt::format("made its proof: {}", verdict),
          result.solution->time, room.plan().par};
}

}  // namespace

Exit solve_folder(const std::filesystem::path& folder, const solver::Options& search, bool json,
                  const Context& context) {
  auto [files, diagnostics] = formats::scan_rooms(folder);
  if (files && files->empty()) diagnostics.push_back(file_error(folder.string(), "this folder has no rooms (*.json)"));
  print(context.err, diagnostics);

  Json rooms = Json::list();
  std::vector<Proof> proofs;
  for (const std::filesystem::path& file : files.value_or(std::vector<std::filesystem::path>{})) {
    const Proving proving = prove(file, search, context, diagnostics);
    proofs.push_back(proving.proof);
    rooms.add(proving_json(file, proving, search));
    if (!json)
      context.out << printable(file.string()) << ": " << (search.thimble ? proving.message : with_par(proving))
                  << std::endl;
  }
  const auto count = [&](Proof kind) { return std::ranges::count(proofs, kind); };
  const bool is_done = count(Proof::none) == 0 && !has_errors(diagnostics);
  if (json) {
    context.out << write_json(Json::object()
                                  .add("solved", Json::of_bool(is_done))
                                  .add("rooms", rooms)
                                  .add("diagnostics", diagnostics_json(diagnostics)));
  } else {
    context.out << counted(std::ssize(proofs), "{} room: {} kept, {} made, {} mended, {} without a proof\n",
                           "{} rooms: {} kept, {} made, {} mended, {} without a proof\n", count(Proof::kept),
                           count(Proof::made), count(Proof::mended), count(Proof::none));
  }
  return is_done ? Exit::success : Exit::failure;
}

}  // namespace qs::cli
