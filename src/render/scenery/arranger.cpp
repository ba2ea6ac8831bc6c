#include "scenery/arranger.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <tuple>

#include "scenery/layers.hpp"

namespace qs::render {
namespace {

constexpr int tries_a_cut = 28;
constexpr double nudge = 20;             // px from one try to the next, in a scene that does not vary
constexpr double shadow_margin = 5;      // px round a prop's outline
constexpr double least_hanger = 24;      // px
constexpr double ledge_shape = 1.4;      // Width over height, from which something afloat might pass for a ledge.
constexpr double good_enough = 0.86;     // Of a prop's full worth.
constexpr double clearly_better = 0.06;  // So that a tile more or less seldom changes which place is best.
constexpr double least_in_view = 0.5;
constexpr double most_crowding = 0.14;
constexpr double cut_cost = 0.13;  // Of its worth, for each size smaller.
constexpr double part_cost = 4;    // Of a landscape's worth, for each share of it that lies behind parts.
constexpr double absent_share = 0.14;
constexpr double doubled_share = 0.4;
constexpr double largest_doubled = 24'000;  // px squared
constexpr double veil_cost = 0.3;           // Of its worth, for lying wholly in a zone.
constexpr double head_weight = 4;           // How much more a prop's top matters than its foot.

/// A fence or a string of bunting, whose copies keep their rank.
bool is_row(const Prop& prop) { return prop.every < scene_size.x / 2; }

/// The sun, say: there is never a second in view, and it chooses early.
bool is_landmark(const Prop& prop) { return prop.every >= 2 * scene_size.x; }

bool lights(const Glow& glow, const Prop& prop) { return glow.at == prop.at && glow.every == prop.every; }

double area_of_box(const Box& box) {
  return std::max(0.0, box.max.x - box.min.x) * std::max(0.0, box.max.y - box.min.y);
}

Box laid_at(const Box& box, const Spot& spot) {
  return {spot.at + box.min * prop_cuts[spot.cut], spot.at + box.max * prop_cuts[spot.cut]};
}

Box bounds_of(const std::vector<Box>& outline) {
  Box all = outline.empty() ? Box{} : outline.front();
  for (const Box& box : outline) all = {box_around(all.min, box.min, 0).min, box_around(all.max, box.max, 0).max};
  return all;
}

/// A bloom, a spire or a snowy cap catches the eye more than what holds it up.
double weight_of(const Box& strip, const Box& bounds) {
  const double height = std::max(0.0, strip.min.y / std::min(-1.0, bounds.min.y));
  return 1 + head_weight * height * height;
}

bool lies_on(const Region& region, const Prop& prop, const Box& bounds, const Spot& spot) {
  const auto touches = [&](const Box& box) { return region.touches(grown(laid_at(box, spot), shadow_margin)); };
  return touches(bounds) && std::ranges::any_of(prop.outline, touches);
}

/// Calls `visit(distance)` for each copy that falls on a screen, with how far it is from the first.
template <class Visit>
void for_each_copy(double first, double every, double left, Visit&& visit) {
  for_each_step(left - first, left + scene_size.x - first, every, [&](int copy) {
    if (copy * every < left + scene_size.x - first) visit(copy * every);
  });
}

}  // namespace

Arranger::Arranger(const Grounds& grounds, const std::vector<Layer>& layers, int storey, Vec2 origin)
    : grounds_(grounds), layers_(layers), storey_(storey), origin_(origin), spots_(layers.size()) {
  std::optional<Band> next_band;
  for (std::size_t layer = layers.size(); layer-- > 0;) {
    if (const auto* band = std::get_if<Band>(&layers[layer])) next_band = grounds.horizon.shaped(*band, storey, layer);
    const auto* prop = std::get_if<Prop>(&layers[layer]);
    if (prop == nullptr) continue;
    const auto joined = std::ranges::find_if(groups_, [&](const Group& group) {
      const Prop& other = *group.front().prop;
      return !prop->group.empty() && other.group == prop->group && other.every == prop->every;
    });
    (joined != groups_.end() ? *joined : groups_.emplace_back())
        .push_back({prop, layer, bounds_of(prop->outline), next_band});
  }
  const auto rank = [](const Group& group) {
    double area = 0;
    for (const Member& member : group) area += area_of_box(member.bounds);
    return std::tuple{is_row(*group.front().prop), is_landmark(*group.front().prop), area};
  };
  std::ranges::stable_sort(groups_, std::greater{}, rank);
}

void Arranger::fill(int screen, double left) {
  std::erase_if(neighbours_, [&](const Neighbour& other) { return other.screen < screen - 1; });
  place_free_glows(left);
  const Box whole{{left, origin_.y}, {left + scene_size.x, origin_.y + scene_size.y}};
  if (grounds_.seed && !grounds_.air.touches(grown(whole, physics::tile_size))) return;
  for (const Group& group : groups_) {
    const Member& first = group.front();
    std::uint32_t seed =
        hash(hash(grounds_.seed.value_or(0), static_cast<std::uint32_t>(first.layer)), hash(screen, storey_));
    for_each_copy(origin_.x + first.prop->at.x, first.prop->every, left, [&](double home) {
      for (int copy = copies_wanted(group); copy > 0; --copy)
        place(group, moves_for(group, home, left, Dice(seed++)), screen);
    });
  }
}

/// A room does without some motifs, and has twice as many of some small ones.
int Arranger::copies_wanted(const Group& group) const {
  const Prop& prop = *group.front().prop;
  if (!grounds_.seed || group.size() > 1 || prop.landscape || is_landmark(prop)) return 1;
  const double liking = Dice(hash(*grounds_.seed, hash_of_name(prop.motif))).between(0, 1);
  if (liking < absent_share) return 0;
  const bool is_small = prop.standing && !is_row(prop) && area_of_box(group.front().bounds) <= largest_doubled;
  return is_small && liking > 1 - doubled_share ? 2 : 1;
}

std::vector<Arranger::Move> Arranger::moves_for(const Group& group, double home, double left, Dice dice) const {
  const Prop& prop = *group.front().prop;
  std::vector<Move> moves;
  if (is_row(prop) || !grounds_.seed) {
    moves.push_back({{home, 0}});
    for (int step = 1; step <= tries_a_cut / 2 && !is_row(prop); ++step) {
      for (const double side : {-nudge, nudge}) moves.push_back({{home + side * step, 0}});
    }
    return moves;
  }
  // Steps that spread evenly over a plane, however many are taken.
  constexpr Vec2 stride{0.7548776662, 0.5698402910};
  Vec2 share{dice.between(0, 1), dice.between(0, 1)};
  for (std::size_t cut = 0; cut < (group.size() > 1 || prop.landscape ? 1 : prop_cuts.size()); ++cut) {
    for (int attempt = 0; attempt < tries_a_cut * (is_landmark(prop) ? 4 : 1); ++attempt) {
      share = {std::fmod(share.x + stride.x, 1), std::fmod(share.y + stride.y, 1)};
      moves.push_back({{left + share.x * scene_size.x - origin_.x - prop.at.x, (2 * share.y - 1) * prop.roam}, cut});
    }
  }
  return moves;
}

Spot Arranger::spot_of(const Member& member, const Move& move) const {
  const Prop& prop = *member.prop;
  Vec2 at = origin_ + prop.at + move.by;
  if (prop.standing && member.next_band) {
    at.y = edge_at(*member.next_band, origin_, at.x) + prop.at.y * prop_cuts[move.cut];
  } else {
    at.y += grounds_.horizon.drop_at({at.x - origin_.x, prop.at.y}, storey_);
  }
  if (prop.hanger == 0) return {at, move.cut};
  // Its hook stays at the same height, which may be out of sight.
  const double lowered = prop.standing ? 0 : at.y - origin_.y - prop.at.y;
  const double shortest = std::min(prop.hanger, least_hanger - member.bounds.min.y);
  return {at, move.cut, std::max(shortest, prop.hanger + lowered)};
}

double Arranger::share_in_view(const Member& member, const Spot& spot) const {
  const double ground =
      member.next_band ? edge_at(*member.next_band, origin_, spot.at.x) : std::numeric_limits<double>::max();
  double whole = 0;
  double seen = 0;
  for (const Box& strip : member.prop->outline) {
    const Box box = laid_at(strip, spot);
    const double weight = member.prop->standing ? weight_of(strip, member.bounds) : 1;
    // A foot is meant to be buried, but what roams is not.
    if (box.min.y < ground || member.prop->roam > 0) whole += weight * area_of_box(box);
    if (box.min.y < ground) seen += weight * grounds_.air.area_in(box);
  }
  return whole > 0 ? seen / whole : 0;
}

/// The most that it shares with another prop, over the smaller of the two. Landscape only crowds what it would hide.
double Arranger::crowding(const Member& member, const Box& bounds) const {
  double most = 0;
  for (const Neighbour& other : neighbours_) {
    if (!overlaps(bounds, other.bounds)) continue;
    const bool alike = other.landscape == member.prop->landscape;
    if (!alike && other.landscape != (other.layer > member.layer)) continue;
    const double smaller = std::min(area_of_box(bounds), area_of_box(other.bounds));
    most = std::max(most, area_of_box(intersection(bounds, other.bounds)) / std::max(1.0, smaller));
  }
  return most;
}

std::optional<double> Arranger::worth_of(const Member& member, const Spot& spot) const {
  const Prop& prop = *member.prop;
  const Box bounds = laid_at(member.bounds, spot);
  if (!prop.landscape) {
    const Vec2 size = bounds.max - bounds.min;
    const bool like_a_ledge = !prop.standing && !is_row(prop) && size.x > ledge_shape * size.y;
    if (lies_on(grounds_.parts, prop, member.bounds, spot)) return std::nullopt;
    if (like_a_ledge && lies_on(grounds_.pits, prop, member.bounds, spot)) return std::nullopt;
  }
  if (!grounds_.seed || is_row(prop)) return 1;

  const double crowd = crowding(member, bounds);
  if (!prop.landscape && crowd > most_crowding) return std::nullopt;
  const double in_view = share_in_view(member, spot);
  if (prop.landscape) {
    double behind_parts = 0;
    for (const Box& strip : prop.outline)
      behind_parts += weight_of(strip, member.bounds) * grounds_.parts.area_in(laid_at(strip, spot));
    return in_view * (1 - crowd) / (1 + part_cost * behind_parts / std::max(1.0, area_of_box(bounds)));
  }
  if (in_view < least_in_view) return std::nullopt;
  const double veiled = grounds_.veils.area_in(bounds) / std::max(1.0, area_of_box(bounds));
  return (in_view - cut_cost * static_cast<double>(spot.cut)) * (1 - veil_cost * veiled);
}

void Arranger::place(const Group& group, const std::vector<Move>& moves, int screen) {
  const Move* best = nullptr;
  double best_worth = 0;
  for (const Move& move : moves) {
    double worth = 0;
    for (const Member& member : group) worth += worth_of(member, spot_of(member, move)).value_or(0);
    worth /= static_cast<double>(group.size());
    if (worth > best_worth + (best == nullptr ? 0 : clearly_better))
      std::tie(best, best_worth) = std::pair{&move, worth};
    if (best_worth >= good_enough - cut_cost * static_cast<double>(move.cut)) break;
  }
  if (best == nullptr) return;

  std::vector<Neighbour> placed;  // Kept apart until the end, since a group's members may overlap each other.
  for (const Member& member : group) {
    const Spot spot = spot_of(member, *best);
    if (!worth_of(member, spot)) continue;
    spots_[member.layer].push_back(spot);
    if (!is_row(*member.prop) || !member.prop->standing)  // Anything may stand before a fence.
      placed.push_back({laid_at(member.bounds, spot), member.layer, member.prop->landscape, screen});
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
      const auto* glow = std::get_if<Glow>(&layers_[layer]);
      if (glow == nullptr || !lights(*glow, *member.prop)) continue;
      if (std::ranges::count(spots_[layer], spot.at, &Spot::at) == 0) spots_[layer].push_back({spot.at});
    }
  }
  neighbours_.insert(neighbours_.end(), placed.begin(), placed.end());
}

/// Those that go with no prop.
void Arranger::place_free_glows(double left) {
  const double aside = grounds_.seed ? Dice(hash(*grounds_.seed, storey_)).between(-0.3, 0.3) * scene_size.x : 0;
  for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
    const auto* glow = std::get_if<Glow>(&layers_[layer]);
    const auto is_lit = [&](const Layer& other) {
      return std::holds_alternative<Prop>(other) && lights(*glow, std::get<Prop>(other));
    };
    if (glow == nullptr || std::ranges::any_of(layers_, is_lit)) continue;
    const Vec2 first = origin_ + glow->at + Vec2{aside, grounds_.horizon.drop_at(glow->at, storey_)};
    for_each_copy(first.x, glow->every, left, [&](double home) { spots_[layer].push_back({first + Vec2{home, 0}}); });
  }
}

}  // namespace qs::render
