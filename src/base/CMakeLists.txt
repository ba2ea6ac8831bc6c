find_package(fmt 9 REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)  # Its CMake target's name differs by version.
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
quarterstitch_module(base PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc)
target_include_directories(quarterstitch_base SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
