add_executable(schema EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(schema PRIVATE quarterstitch::formats)
