find_package(fmt 9 REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)  # Its CMake target's name differs by version.
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_package(FastFloat REQUIRED)  # Apple's standard library has no from_chars for a double.
quarterstitch_module(base USES platform PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc FastFloat::fast_float)
target_include_directories(quarterstitch_base SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
