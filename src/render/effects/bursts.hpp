#pragma once

#include <array>

#include "effects/specks.hpp"

// What each event throws into the air. Nothing here is red, which is kept for harm.
namespace qs::render::bursts {

using Colour = std::uint32_t;

inline constexpr std::array<Colour, 2> creams{0xfffaf0, 0xf3e6cf};
inline constexpr std::array<Colour, 2> golds{0xffffff, 0xffd966};
inline constexpr std::array<Colour, 3> waters{0x8fdcf5, 0xe4f8ff, 0x54b6e8};
inline constexpr std::array<Colour, 3> blossoms{0xffffff, 0x7fdbe6, 0xffe08a};
inline constexpr std::array<Colour, 2> oranges{0xff9a3c, 0xffc078};
inline constexpr std::array<Colour, 2> leathers{0xb98556, 0xe8cfa6};
inline constexpr std::array<Colour, 2> denims{0x6f9bd8, 0xf3e6cf};
inline constexpr std::array<Colour, 6> party{0xff9a3c, 0x19b5c9, 0xffd04a, 0x7c80ee, 0xfff6e4, 0x62c96b};

inline constexpr Burst lint{
    .art = "effects/lint", .colours = creams, .count = 2, .fan = 0.6, .speed = 170, .sink = -24, .life = 0.36};
inline constexpr Burst heavy_lint{.art = "effects/lint",
                                  .colours = creams,
                                  .count = 4,
                                  .fan = 0.8,
                                  .speed = 290,
                                  .sink = -24,
                                  .life = 0.5,
                                  .size = 1.35};
inline constexpr Burst glints{.art = "parts/sparkle", .colours = golds, .count = 7, .speed = 270, .life = 0.42};
inline constexpr Burst unwinding{
    .art = "effects/snip", .colours = oranges, .count = 9, .speed = 300, .sink = 50, .life = 0.55, .spin = 500};
inline constexpr Burst petals{.art = "effects/petal",
                              .colours = blossoms,
                              .count = 11,
                              .fan = 4,
                              .speed = 340,
                              .sink = 60,
                              .life = 0.95,
                              .spin = 320};
inline constexpr Burst gate_scraps{
    .art = "effects/snip", .colours = leathers, .count = 4, .speed = 200, .sink = 130, .life = 0.6, .spin = 400};
inline constexpr Burst patch_scraps{
    .art = "effects/snip", .colours = denims, .count = 4, .speed = 150, .sink = 150, .life = 0.5, .spin = 400};
inline constexpr Burst spray{.art = "effects/drop",
                             .colours = waters,
                             .count = 13,
                             .fan = 1.9,
                             .speed = 440,
                             .drag = 3,
                             .sink = 480,
                             .life = 0.6,
                             .size = 1.15};
inline constexpr Burst confetti{.art = "effects/snip",
                                .colours = party,
                                .count = 54,
                                .fan = 3.4,
                                .speed = 900,
                                .drag = 4,
                                .sink = 120,
                                .life = 0.8,  // Gone before the card that follows a clear stops the picture.
                                .size = 1.25,
                                .spin = 520};

}  // namespace qs::render::bursts
