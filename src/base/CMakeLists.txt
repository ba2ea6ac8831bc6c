find_package(fmt 9 REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)  # Its CMake target's name differs by version.
quarterstitch_module(base PUBLIC fmt::fmt)
target_include_directories(quarterstitch_base SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
