# What `cmake --install` copies: the components "game" and "fonts". The program finds its data from its own folder, so
# these folders are fixed, and the prefix can be moved.

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
if(WIN32)
  set(data_folder .)
else()
  set(data_folder share/quarterstitch)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/${this_system}/Install.cmake)
# Laid out as in the source, so that the manual's links and the rooms' $schema still lead somewhere.
install(DIRECTORY assets levels examples docs DESTINATION ${data_folder} PATTERN "*.bak" EXCLUDE)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${data_folder})

# carry_font(VARIABLE FAMILY PACKAGE) installs a font with its licence: VARIABLE_LICENCE if that is set, or for a font
# of that family the one from its Debian package. Any other font may not be ours to copy, and is read from where it is.
function(carry_font variable family package)
  set(font "${${variable}}")
  set(licence "${${variable}_LICENCE}")
  cmake_path(GET font FILENAME name)
  if(NOT licence AND name MATCHES "^${family}")
    set(licence /usr/share/doc/${package}/copyright)
  endif()
  if(EXISTS "${licence}")
    file(REAL_PATH ${font} original)
    string(REGEX MATCH "^(${family}|[^.]+)" stem ${name})
    install(FILES ${original} DESTINATION ${data_folder}/fonts RENAME ${name} COMPONENT fonts)
    install(FILES ${licence} DESTINATION ${data_folder}/fonts RENAME ${stem}-licence.txt COMPONENT fonts)
  elseif(WIN32)  # The zip has no other font to count on.
    install(CODE "message(FATAL_ERROR [[Set ${variable} to a font, and ${variable}_LICENCE to its licence.]])"
            COMPONENT fonts)
  else()
    message(STATUS "Not installing ${font}: found no licence for it")
  endif()
endfunction()

carry_font(QUARTERSTITCH_FONT Comfortaa fonts-comfortaa)
carry_font(QUARTERSTITCH_FALLBACK_FONT DejaVu fonts-dejavu-core)
