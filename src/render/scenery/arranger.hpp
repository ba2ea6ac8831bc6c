#pragma once

#include <string_view>

#include "scenery/layout.hpp"

namespace qs::render {

constexpr std::uint32_t hash_of_name(std::string_view name) {
  std::uint32_t bits = 0;
  for (const char letter : name) bits = hash(bits, static_cast<unsigned char>(letter));
  return bits;
}

/// What props are fitted to.
struct Grounds {
  const Horizon& horizon;
  const Region& parts;
  const Region& pits;
  const Region& veils;
  const Region& air;
  std::optional<std::uint32_t> seed;  ///< With none, a prop moves only to make way for a part.
};

/// Finds places for one storey's props. Each tries a list of places that depends only on the seed, and takes the first
/// good one. So an edit moves only the props that it touches, and those that they then crowd.
class Arranger {
 public:
  Arranger(const Grounds& grounds, const std::vector<Layer>& layers, int storey, Vec2 origin);

  /// Lays out the screen whose left edge is at `left`. Screens are filled from left to right.
  void fill(int screen, double left);

  const Spots& spots() const { return spots_; }

 private:
  struct Member {
    const Prop* prop;
    std::size_t layer;
    Box bounds;
    std::optional<Band> next_band;
  };

  /// Props that move as one.
  using Group = std::vector<Member>;

  /// From where the scene puts a group's first copy.
  struct Move {
    Vec2 by;
    std::size_t cut = 0;
  };

  struct Neighbour {
    Box bounds;
    std::size_t layer;
    bool landscape;
    int screen;
  };

  int copies_wanted(const Group& group) const;
  std::vector<Move> moves_for(const Group& group, double home, double left, Dice dice) const;
  Spot spot_of(const Member& member, const Move& move) const;

  /// From 0 to 1: how well a prop would show there. Nothing where it must be left out.
  std::optional<double> worth_of(const Member& member, const Spot& spot) const;
  double share_in_view(const Member& member, const Spot& spot) const;
  double crowding(const Member& member, const Box& bounds) const;

  void place(const Group& group, const std::vector<Move>& moves, int screen);
  void place_free_glows(double left);

  const Grounds& grounds_;
  const std::vector<Layer>& layers_;
  int storey_;
  Vec2 origin_;
  std::vector<Group> groups_;  ///< In the order in which they choose.
  std::vector<Neighbour> neighbours_;
  Spots spots_;
};

}  // namespace qs::render
