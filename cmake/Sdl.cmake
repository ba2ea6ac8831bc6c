# SDL and its satellites, as the targets PkgConfig::SDL2, ::SDL2_image, ::SDL2_mixer and ::SDL2_ttf.

find_package(PkgConfig REQUIRED)

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.0.22)  # For SDL_RenderGetWindow.
pkg_check_modules(SDL2_image REQUIRED IMPORTED_TARGET SDL2_image>=2.6)  # 2.6 draws an SVG at a chosen size.
pkg_check_modules(SDL2_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
pkg_check_modules(SDL2_ttf REQUIRED IMPORTED_TARGET SDL2_ttf>=2.20)

# On Windows SDL would take over `main`, and make every program one with no console.
target_compile_definitions(PkgConfig::SDL2 INTERFACE $<$<PLATFORM_ID:Windows>:SDL_MAIN_HANDLED>)
foreach(library SDL2 SDL2_image SDL2_mixer SDL2_ttf)
  foreach(property COMPILE_OPTIONS LINK_OPTIONS LINK_LIBRARIES)
    get_property(flags TARGET PkgConfig::${library} PROPERTY INTERFACE_${property})
    list(FILTER flags EXCLUDE REGEX "^-Dmain=|^-mwindows$|SDL2main|mingw32(\\.a)?$")
    set_property(TARGET PkgConfig::${library} PROPERTY INTERFACE_${property} ${flags})
  endforeach()
endforeach()

# Nothing here uses them, and SDL would have each unit read every one of the processor's intrinsics.
target_compile_definitions(PkgConfig::SDL2 INTERFACE SDL_DISABLE_IMMINTRIN_H)

# For sound effects, and for the script of a letter.
pkg_check_modules(vorbisfile REQUIRED IMPORTED_TARGET vorbisfile)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz)

include(${CMAKE_CURRENT_LIST_DIR}/Font.cmake)
