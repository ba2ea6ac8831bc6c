#include "labels.hpp"

#include <array>
#include <cmath>
#include <string>

#include "draws.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::generator {

namespace {

constexpr double par_over_proof = 1.25;  // It stops to rest, which a player going for par would not.

using Words = std::array<std::string_view, 6>;

struct Label {
  std::string_view sentence;
  std::array<std::string_view, 2> themes;
  Words adjectives;
};

/// In the order of `Idea`.
constexpr std::array<Label, idea_names.size()> labels{{
    {"A seam lies across the way, and opens only when gravity runs along its stitches.",
     {"denim", "sampler"},
     {"Seamy", "Hemmed", "Overlocked", "Gusseted", "Topstitched", "Piped"}},
    {"A tacked patch stops the way: make it the floor, and it gives.",
     {"chintz", "quilt"},
     {"Tacked", "Frayed", "Threadbare", "Darned", "Ragged", "Basted"}},
    {"A curtain of moths has no gap, so turn to still them, and be through before they stir.",
     {"moss", "moss-reverse"},
     {"Moth-eaten", "Fluttering", "Dusty", "Nibbled", "Camphor", "Attic"}},
    {"The pad is a long way from the weight, and only turning will take it there.",
     {"canvas", "velvet"},
     {"Heavy", "Leaden", "Pressed", "Ironed", "Weighted", "Starched"}},
    {"Thread is short: each spool on the way is one turn, so spend it well.",
     {"tweed", "linen"},
     {"Thrifty", "Skimpy", "Measured", "Frugal", "Rationed", "Scant"}},
    {"The zipper will not be caught where it stands, and leads you back the way you came.",
     {"gingham", "motley"},
     {"Runaway", "Slippery", "Skittish", "Flighty", "Shy", "Wayward"}},
    {"Buttons lie under water, where every fall is slow and every jump is long.",
     {"silk", "silk-reverse"},
     {"Sodden", "Rinsed", "Soapy", "Dripping", "Dyed", "Sunken"}},
    {"The wind blows one way whichever way is down, and has you whenever you leave the ground.",
     {"muslin", "fleece"},
     {"Breezy", "Billowing", "Blustery", "Airing", "Flapping", "Draughty"}},
    {"In the dark you weigh next to nothing, so a jump goes twice as high.",
     {"night", "night-reverse"},
     {"Moonlit", "Drowsy", "Starry", "Midnight", "Inky", "Dreaming"}},
    {"On frost you are slow to start and slower to stop.",
     {"flannel", "flannel-reverse"},
     {"Frosted", "Icy", "Wintry", "Glazed", "Chilly", "Snowy"}},
    {"Gravity cannot be turned inside a knot, so choose which way is down before you go in.",
     {"tweed", "tweed-reverse"},
     {"Knotted", "Tangled", "Snarled", "Tatted", "Plaited", "Ravelled"}},
}};

/// In the order of `Family`.
constexpr std::array<Words, family_names.size()> nouns{{
    {"Beads", "Pompoms", "Baubles", "Sequins", "Tassels", "Toggles"},
    {"Ribbon", "Scarf", "Sash", "Rickrack", "Bandage", "Garter"},
    {"Pleats", "Fringe", "Comb", "Gloves", "Ruffles", "Loom"},
    {"Snail", "Coil", "Turban", "Rosette", "Skein", "Whorl"},
    {"Patchwork", "Blanket", "Pockets", "Squares", "Eiderdown", "Apron"},
    {"Clover", "Bow", "Butterfly", "Posy", "Pinafore", "Bonnet"},
    {"Bobbin", "Hoop", "Mitten", "Collar", "Teacosy", "Cuff"},
}};

}  // namespace

void label(MadeRoom& room, Random& random) {
  const Label& words = labels[static_cast<std::size_t>(room.idea)];
  world::Plan& plan = room.plan;
  plan.name = std::string(one_of(words.adjectives, random)) + ' ';
  plan.name += one_of(nouns[static_cast<std::size_t>(room.family)], random);
  plan.idea = words.sentence;
  plan.theme = one_of(words.themes, random);
  plan.par = std::ceil(par_over_proof * physics::to_seconds(replay(world::Room(plan), room.proof).clock));
}

}  // namespace qs::generator
