cmake_minimum_required(VERSION 3.25)
project(FirstTurn LANGUAGES CXX)

if(QUARTERSTITCH_CHECKOUT)
  add_subdirectory(${QUARTERSTITCH_CHECKOUT} quarterstitch)
else()
  find_package(Quarterstitch REQUIRED)
endif()

add_executable(first_turn first_turn.cpp)
target_link_libraries(first_turn PRIVATE quarterstitch::physics quarterstitch::world)
