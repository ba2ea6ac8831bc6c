# Finds the fonts, and gives their paths as font_definitions: QUARTERSTITCH_FONT for most text, and
# QUARTERSTITCH_FALLBACK_FONT for scripts that it lacks. Set either to a font file to choose another.

set(font_folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts
                 /Library/Fonts /System/Library/Fonts/Supplemental $ENV{WINDIR}/Fonts)
foreach(prefix IN LISTS library_prefixes)
  list(PREPEND font_folders ${prefix}/share/fonts)
endforeach()
set(font_subfolders truetype/comfortaa truetype/dejavu comfortaa dejavu dejavu-sans-fonts truetype TTF)

find_file(QUARTERSTITCH_FALLBACK_FONT NAMES DejaVuSans-Bold.ttf DejaVuSans.ttf "Arial Bold.ttf" arialbd.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          DOC "The font for other scripts")
find_file(QUARTERSTITCH_FONT NAMES Comfortaa-Bold.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          DOC "The game's font")

set(fonts ${QUARTERSTITCH_FONT} ${QUARTERSTITCH_FALLBACK_FONT})
list(FILTER fonts EXCLUDE REGEX "-NOTFOUND$")
if(NOT fonts)
  message(FATAL_ERROR "No font found. Install Comfortaa (fonts-comfortaa), or pass -DQUARTERSTITCH_FONT=FILE.ttf.")
endif()
if(WIN32)  # They travel with the program, which knows only their names.
  file(COPY ${fonts} DESTINATION ${PROJECT_BINARY_DIR}/fonts FOLLOW_SYMLINK_CHAIN)
  list(TRANSFORM fonts REPLACE ".*/" "")
endif()
list(GET fonts 0 font)
list(GET fonts -1 fallback_font)
set(font_definitions QUARTERSTITCH_FONT="${font}" QUARTERSTITCH_FALLBACK_FONT="${fallback_font}")
